<?xml version="1.0" encoding="UTF-8"?>
<!-- A client can find a service before the service has found the client. Fast DDS drops the
     response if that takes over 100 ms, as it may on a busy machine. This waits longer. -->
<dds xmlns="http://www.eprosima.com">
  <profiles>
    <data_writer profile_name="service">
      <qos>
        <reliability>
          <max_blocking_time><sec>30</sec></max_blocking_time>
        </reliability>
      </qos>
    </data_writer>
  </profiles>
</dds>
