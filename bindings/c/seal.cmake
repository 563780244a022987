# Makes an ELF archive define no name but Gentlecam's. As rustc leaves it, it also defines Rust's runtime, which
# clashes with another Rust library's, and maths functions, which would replace the game's own.
# Usage: cmake -DIN=built.a -DOUT=sealed.a -DLD=ld -DOBJCOPY=objcopy -DAR=ar -P seal.cmake
cmake_minimum_required(VERSION 3.19)

if(NOT "${IN}" IS_NEWER_THAN "${OUT}")
  return()
endif()
get_filename_component(directory "${OUT}" ABSOLUTE)
get_filename_component(directory "${directory}" DIRECTORY)
set(object "${directory}/gentlecam.o")
file(MAKE_DIRECTORY "${directory}")
file(REMOVE "${OUT}")

execute_process(COMMAND "${LD}" -r --whole-archive "${IN}" -o "${object}" COMMAND_ERROR_IS_FATAL ANY)
# A linker keeps one section group of each name, so that of the personality gets a name of its own.
execute_process(COMMAND "${OBJCOPY}" --wildcard --keep-global-symbol=gentlecam_*
  --redefine-sym DW.ref.rust_eh_personality=DW.ref.gentlecam_personality
  --remove-section=.llvmbc --remove-section=.llvmcmd --strip-debug "${object}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${AR}" rcs "${OUT}" "${object}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE "${object}")
