rosbag2_bagfile_information:
  compression_format: ''
  compression_mode: ''
  custom_data:
    thematic_ros_log_times: invented
  duration:
    nanoseconds: 225500000000
  files:
  - duration:
      nanoseconds: 225500000000
    message_count: 40
    path: dialogue_0.mcap
    starting_time:
      nanoseconds_since_epoch: 3400000000
  message_count: 40
  relative_file_paths:
  - dialogue_0.mcap
  ros_distro: rosbags
  starting_time:
    nanoseconds_since_epoch: 3400000000
  storage_identifier: mcap
  topics_with_message_count:
  - message_count: 40
    topic_metadata:
      name: /utterance
      offered_qos_profiles: ''
      serialization_format: cdr
      type: thematic_ros/msg/Utterance
      type_description_hash: 
        RIHS01_655deacd1576d05f38db637756b66f8c3ceb800fc6dc1a1da9fc9f22af245c00
  version: 8
