<?xml version="1.0"?>
<package format="3">
  <name>affordkit_demo</name>
  <version>0.1.0</version>
  <description>The affordkit node drives pyrobosim through a building</description>
  <maintainer email="affordkit@example.org">The affordkit project</maintainer>
  <license>MIT</license>

  <exec_depend>affordkit_interfaces</exec_depend>
  <exec_depend>affordkit_ros</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>rclpy</exec_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
