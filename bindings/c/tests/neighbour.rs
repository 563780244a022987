//! Some other Rust library of the game's, with a standard library of its own.

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_digits(number: u32) -> usize {
    std::panic::catch_unwind(|| number.to_string().len()).unwrap_or(0)
}
