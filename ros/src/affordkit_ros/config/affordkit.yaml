# These are the defaults. Times are in seconds on the steady clock. They are read once, at the start.
/**:
  ros__parameters:
    robot: ""               # a built-in profile, or a file
    # packs: [site.yaml]
    scene: ""               # a file with the world at the start
    learn: true             # learn from outcomes
    map_frame: map          # the frame of the scene's positions
    base_frame: base_link

    skill_server: skill     # gets each verb that has no server of its own
    skill_timeout: 60.0
    # skills:
    #   pick_up: {server: /arm/pick, timeout: 20.0}
    server_timeout: 5.0     # for a server to appear, and to answer
    stop_timeout: 5.0       # for a cancelled skill to end
    confirm_service: confirm_step

    nav2_server: ""         # such as navigate_to_pose. It then gets each drive
    standoff: 0.7           # metres short of a thing, for Nav2
    # poses:
    #   shelf-1: [4.0, 1.5, 1.57]   # x, y and yaw, in place of the standoff

    state_file: ""          # by default under ROS_HOME, named after the node
    resume_within: 300.0    # an older goal is not taken up again

    camera: none            # none, images or detections
    detector: ""            # for images; by default affordkit's own
    use_depth: true
    sync_slop: 0.05         # between the stamps of one frame's messages
    camera_timeout: 60.0    # for a frame to arrive and be read. The first one loads the models
    stop_look_timeout: 1.0  # the same, during a safe stop
