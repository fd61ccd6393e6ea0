cmake_minimum_required(VERSION 3.8)
project(affordkit_interfaces)

find_package(ament_cmake REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(rosidl_default_generators REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  msg/Answer.msg
  msg/Plan.msg
  msg/Step.msg
  srv/Ask.srv
  srv/Check.srv
  srv/Confirm.srv
  srv/Observe.srv
  srv/Reply.srv
  action/Achieve.action
  action/Skill.action
  DEPENDENCIES geometry_msgs
)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
