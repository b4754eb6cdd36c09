cmake_minimum_required(VERSION 3.21)
project(thematic_ros)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(std_msgs REQUIRED)

# The ROS wheels export include directories that they do not ship. Drop those.
function(drop_missing_include_dirs)
  get_directory_property(targets IMPORTED_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(dirs ${target} INTERFACE_INCLUDE_DIRECTORIES)
    foreach(dir IN LISTS dirs)
      if(IS_ABSOLUTE "${dir}" AND NOT EXISTS "${dir}")
        list(REMOVE_ITEM dirs "${dir}")
        set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${dirs}")
      endif()
    endforeach()
  endforeach()
endfunction()

file(GLOB messages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} msg/*.msg)
rosidl_generate_interfaces(${PROJECT_NAME} ${messages} DEPENDENCIES std_msgs)
drop_missing_include_dirs()

# rosidl has already called ament_python_install_package(thematic_ros), and a second call
# is an error, so the modules go beside its output. Under pip, setuptools installs them.
option(INSTALL_PYTHON_MODULES "Install the hand-written Python modules" ON)
if(INSTALL_PYTHON_MODULES)
  install(DIRECTORY ${PROJECT_NAME}/ DESTINATION ${PYTHON_INSTALL_DIR}/${PROJECT_NAME}
    PATTERN __pycache__ EXCLUDE)
  # Where thematic_ros/paths.py looks, so that the library needs no ament index.
  install(DIRECTORY config msg resource DESTINATION ${PYTHON_INSTALL_DIR}/${PROJECT_NAME}/share)
endif()

# `ros2 run` and `ros2 launch` look for executables in lib/<package>/ only.
function(install_launcher name arguments)
  # Executable here already, since --symlink-install links to this file and sets no mode.
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/scripts/${name} CONTENT "#!/usr/bin/env python3
import sys
from ${PROJECT_NAME}.cli.main import main
raise SystemExit(main([${arguments}*sys.argv[1:]]))
" FILE_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/scripts/${name} DESTINATION lib/${PROJECT_NAME})
endfunction()
install_launcher(predictor "'node', ")
install_launcher(primer "'primer', ")
install_launcher(clarifier "'clarifier', ")
install_launcher(thematic "")
if(INSTALL_PYTHON_MODULES)  # so that the manual's commands work as typed; pip makes its own
  install(PROGRAMS ${PROJECT_BINARY_DIR}/scripts/thematic DESTINATION bin)
endif()

install(DIRECTORY config examples launch DESTINATION share/${PROJECT_NAME}
  PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE NOTICE DESTINATION share/${PROJECT_NAME})
ament_export_dependencies(rosidl_default_runtime)
ament_package()
