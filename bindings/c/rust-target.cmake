# Finds the Rust target that matches the C compiler. The compiler itself is asked, since a cross compiler may be
# named without a toolchain file, and then CMake takes it for a native one.

# Sets `result` to the name that follows the first of these conditions that holds in C, or to "".
function(gentlecam_first_that_holds result)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/condition.c")
  set(${result} "" PARENT_SCOPE)
  while(ARGN)
    list(POP_FRONT ARGN condition name)
    file(WRITE "${source}" "#include <limits.h>\n#if !(${condition})\n#error no\n#endif\nint yes;\n")
    try_compile(gentlecam_holds "${CMAKE_CURRENT_BINARY_DIR}/condition" "${source}")
    if(gentlecam_holds)
      set(${result} ${name} PARENT_SCOPE)
      return()
    endif()
  endwhile()
endfunction()

# Sets `result` to the target, or to "" if that is the host.
function(gentlecam_rust_target result)
  find_program(RUSTC rustc REQUIRED)
  execute_process(COMMAND "${RUSTC}" -vV OUTPUT_VARIABLE about COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "host: (([^-]+)[^\n]+)" _ "${about}")
  set(host "${CMAKE_MATCH_1}")
  set(host_processor "${CMAKE_MATCH_2}")

  set(target "${GENTLECAM_RUST_TARGET}")
  if(NOT target)
    gentlecam_first_that_holds(processor
      "__x86_64__ || _M_X64" x86_64 "__aarch64__ || _M_ARM64" aarch64 "__i386__ || _M_IX86" i686
      "__ARM_ARCH >= 7" armv7 "__riscv_xlen == 64" riscv64gc)
    gentlecam_first_that_holds(system
      "__ANDROID__ && __arm__" linux-androideabi __ANDROID__ linux-android
      "__GLIBC__ && __ARM_PCS_VFP" unknown-linux-gnueabihf "__GLIBC__ && __linux__" unknown-linux-gnu
      _MSC_VER pc-windows-msvc __MINGW32__ pc-windows-gnu
      __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__ apple-darwin
      "__ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__ && __APPLE_EMBEDDED_SIMULATOR__ && __aarch64__" apple-ios-sim
      __ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__ apple-ios)
    if(processor AND system)
      set(target ${processor}-${system})
    elseif(NOT CMAKE_CROSSCOMPILING AND (processor STREQUAL host_processor OR
        (NOT processor AND NOT host_processor MATCHES "^(x86_64|aarch64|i686)$")))
      set(target ${host})
    else()
      message(FATAL_ERROR "Gentlecam knows no Rust target for ${CMAKE_C_COMPILER}. Set GENTLECAM_RUST_TARGET to one "
        "from `rustc --print target-list`. For a microcontroller or a console, see docs/c.md.")
    endif()
  endif()

  if(target STREQUAL host)
    set(${result} "" PARENT_SCOPE)
    return()
  endif()
  execute_process(COMMAND "${RUSTC}" --print target-libdir --target ${target}
    OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB standard_library "${libraries}/libstd-*")
  if(NOT standard_library)
    message(FATAL_ERROR "Gentlecam needs Rust's standard library for ${target}:\n  rustup target add ${target}")
  endif()
  message(STATUS "Gentlecam: building for ${target}")
  set(${result} ${target} PARENT_SCOPE)
endfunction()
