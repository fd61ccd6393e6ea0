"""pyrobosim as a robot for the affordkit node. The files named pyrobosim_* are links to benchmarks/worlds."""
