# Keeps an archive from clashing. As rustc leaves it, it also defines Rust's runtime, as does any other Rust library, and
# maths functions, which would replace the game's own.
# Usage: cmake -DIN=built.a -DOUT=sealed.a -DAR=ar FOR-THE-FORMAT -P seal.cmake
#   ELF:    -DLD=ld -DOBJCOPY=objcopy
#   Mach-O: -DLD=ld -DAPPLE_ARCH=arm64
#   COFF:   -DOBJCOPY=llvm-objcopy -DNM=llvm-nm, and -DAR=llvm-ar
cmake_minimum_required(VERSION 3.19)

if(NOT "${IN}" IS_NEWER_THAN "${OUT}")
  return()
endif()
get_filename_component(IN "${IN}" ABSOLUTE)
get_filename_component(OUT "${OUT}" ABSOLUTE)
set(work "${OUT}.work")
file(REMOVE_RECURSE "${OUT}" "${work}")
file(MAKE_DIRECTORY "${work}")

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${work}" OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "[^\r\n]+" lines "${printed}")
  set(lines "${lines}" PARENT_SCOPE)
endfunction()

set(object gentlecam.o)
if(APPLE_ARCH)
  run("${LD}" -r -arch ${APPLE_ARCH} -w -exported_symbol _gentlecam_* -all_load "${IN}" -o ${object})
elseif(LD)
  run("${LD}" -r --whole-archive "${IN}" -o ${object})
  # A linker keeps one section group of each name, so that of the personality gets a name of its own.
  run("${OBJCOPY}" --wildcard --keep-global-symbol=gentlecam_*
    --redefine-sym DW.ref.rust_eh_personality=DW.ref.gentlecam_personality
    --remove-section=.llvmbc --remove-section=.llvmcmd --strip-debug ${object})
else()
  # COFF has no partial link. The other members hold no maths, and are linked only where nothing else defines their names.
  run("${AR}" t "${IN}")
  list(FILTER lines INCLUDE REGEX "^gentlecam_c")
  set(object ${lines})
  run("${AR}" x "${IN}" ${object})
  run("${NM}" --extern-only --defined-only --just-symbol-name ${object})
  list(FILTER lines INCLUDE REGEX "^_*(rust_|R|ZN)")
  list(TRANSFORM lines REPLACE "^(.+)$" "--redefine-sym=\\1=gentlecam_private_\\1")
  run("${OBJCOPY}" ${lines} ${object})
  run("${CMAKE_COMMAND}" -E copy "${IN}" sealed.a)
endif()
run("${AR}" rcs sealed.a ${object})
file(RENAME "${work}/sealed.a" "${OUT}")
file(REMOVE_RECURSE "${work}")
