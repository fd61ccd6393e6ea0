from setuptools import setup

NAME = "affordkit_demo"

setup(
    name=NAME,
    version="0.1.0",
    packages=[NAME],
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        (f"share/{NAME}", ["package.xml", f"{NAME}/pyrobosim_pack.yaml"]),
        (f"share/{NAME}/launch", ["launch/demo.launch.py"]),
    ],
    entry_points={"console_scripts": [f"demo = {NAME}.demo:main"]},
)
