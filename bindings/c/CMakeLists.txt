# Builds Gentlecam's C libraries with Cargo and installs them, with the header, a pkg-config file
# and a CMake package. A project may also take this directory in with add_subdirectory.
cmake_minimum_required(VERSION 3.19)

get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
file(STRINGS "${root}/Cargo.toml" version REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(gentlecam VERSION ${version} LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
find_program(CARGO cargo REQUIRED)
set(GENTLECAM_CARGO_DIR "${CMAKE_CURRENT_BINARY_DIR}/cargo" CACHE PATH "Cargo's target directory")
set(GENTLECAM_RUST_TARGET "" CACHE STRING "The Rust target; unless given, the one that matches the C compiler")
include(rust-target.cmake)
gentlecam_rust_target(rust_target)

# The names that rustc gives the libraries, and what Rust's standard library needs of the system.
set(shared_directory "${CMAKE_INSTALL_LIBDIR}")
if(WIN32)
  set(shared_directory "${CMAKE_INSTALL_BINDIR}")
  set(shared_file gentlecam_c.dll)
  set(system_libraries ntdll userenv ws2_32)
  if(MSVC)
    set(static_file gentlecam_c.lib)
    set(import_file gentlecam_c.dll.lib)
  else()
    set(static_file libgentlecam_c.a)
    set(import_file libgentlecam_c.dll.a)
  endif()
elseif(APPLE)
  set(static_file libgentlecam_c.a)
  set(shared_file libgentlecam_c.dylib)
  set(link_flags "-Clink-arg=-Wl,-install_name,@rpath/${shared_file}")
else()
  set(static_file libgentlecam_c.a)
  set(shared_file libgentlecam_c.so)
  set(link_flags "-Clink-arg=-Wl,-soname,${shared_file}")
  set(system_libraries pthread dl m)
  if(rust_target MATCHES android)
    set(system_libraries dl log unwind m)
  endif()
endif()

set(built "${GENTLECAM_CARGO_DIR}/capi")
set(target_flags "")
if(rust_target)
  set(built "${GENTLECAM_CARGO_DIR}/${rust_target}/capi")
  set(target_flags --target ${rust_target})
  if(NOT MSVC)
    list(APPEND link_flags "-Clinker=${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES Clang)
      list(APPEND link_flags "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
    if(CMAKE_SYSROOT)
      list(APPEND link_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
    endif()
  endif()
endif()

set(archive "${built}/${static_file}")
set(seal "")
if(NOT WIN32 AND NOT APPLE)
  if(NOT CMAKE_LINKER OR NOT CMAKE_OBJCOPY)
    message(FATAL_ERROR "Gentlecam needs the toolchain's ld and objcopy. Set CMAKE_LINKER and CMAKE_OBJCOPY.")
  endif()
  set(archive "${CMAKE_CURRENT_BINARY_DIR}/${static_file}")
  set(seal COMMAND "${CMAKE_COMMAND}" "-DIN=${built}/${static_file}" "-DOUT=${archive}" "-DLD=${CMAKE_LINKER}"
    "-DOBJCOPY=${CMAKE_OBJCOPY}" "-DAR=${CMAKE_AR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/seal.cmake")
endif()
set(archives ${import_file})
list(TRANSFORM archives PREPEND "${built}/")
list(APPEND archives "${archive}")
add_custom_target(gentlecam_cargo ALL
  COMMAND "${CARGO}" rustc --package gentlecam-capi --profile capi --crate-type staticlib,cdylib
          --target-dir "${GENTLECAM_CARGO_DIR}" ${target_flags} -- ${link_flags}
  ${seal}
  BYPRODUCTS ${archives} "${built}/${shared_file}"
  WORKING_DIRECTORY "${root}"
  USES_TERMINAL VERBATIM)

include(gentlecam-targets.cmake)
gentlecam_add_targets("${CMAKE_CURRENT_SOURCE_DIR}/include" "${archive}"
  "${built}/${shared_file}" "${built}/${import_file}" "${system_libraries}" GLOBAL)
add_dependencies(gentlecam::static gentlecam_cargo)
add_dependencies(gentlecam::shared gentlecam_cargo)

# Both packages find the files from their own place, so the prefix can be moved.
set(package_directory "${CMAKE_INSTALL_LIBDIR}/cmake/gentlecam")
configure_package_config_file(gentlecam-config.cmake.in gentlecam-config.cmake
  INSTALL_DESTINATION "${package_directory}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_directory)
write_basic_package_version_file(gentlecam-config-version.cmake COMPATIBILITY AnyNewerVersion)
file(RELATIVE_PATH pkgconfig_to_include
  "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM system_libraries PREPEND -l OUTPUT_VARIABLE private_libraries)
list(JOIN private_libraries " " private_libraries)
configure_file(gentlecam.pc.in gentlecam.pc @ONLY)

install(FILES include/gentlecam.h include/gentlecam_ffi.h TYPE INCLUDE)
install(FILES ${archives} TYPE LIB)
install(PROGRAMS "${built}/${shared_file}" DESTINATION "${shared_directory}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/gentlecam.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES gentlecam-targets.cmake "${CMAKE_CURRENT_BINARY_DIR}/gentlecam-config.cmake"
  "${CMAKE_CURRENT_BINARY_DIR}/gentlecam-config-version.cmake" DESTINATION "${package_directory}")
