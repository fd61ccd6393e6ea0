"""A ROS 2 node that achieves goals with affordkit. It uses only the public API."""
