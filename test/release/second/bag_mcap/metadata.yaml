rosbag2_bagfile_information:
  compression_format: ''
  compression_mode: ''
  custom_data:
    thematic_ros_log_times: invented
  duration:
    nanoseconds: 237600000001
  files:
  - duration:
      nanoseconds: 237600000001
    message_count: 101
    path: dialogue_0.mcap
    starting_time:
      nanoseconds_since_epoch: 2500000000
  message_count: 101
  relative_file_paths:
  - dialogue_0.mcap
  ros_distro: rosbags
  starting_time:
    nanoseconds_since_epoch: 2500000000
  storage_identifier: mcap
  topics_with_message_count:
  - message_count: 50
    topic_metadata:
      name: /utterance
      offered_qos_profiles: ''
      serialization_format: cdr
      type: thematic_ros/msg/Utterance
      type_description_hash: 
        RIHS01_655deacd1576d05f38db637756b66f8c3ceb800fc6dc1a1da9fc9f22af245c00
  - message_count: 50
    topic_metadata:
      name: /speech_act
      offered_qos_profiles: ''
      serialization_format: cdr
      type: thematic_ros/msg/SpeechAct
      type_description_hash: 
        RIHS01_e6938d016030793030a91e0308077c2a020d3485dc2caa39bdac97bf4e48c5ae
  - message_count: 1
    topic_metadata:
      name: /place
      offered_qos_profiles: ''
      serialization_format: cdr
      type: std_msgs/msg/String
      type_description_hash: 
        RIHS01_df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18
  version: 8
