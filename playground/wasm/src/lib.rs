//! The playground's wasm module: the library, the scene reader and the trace player.

mod frame;
mod orbit;
mod post;
mod reel;
mod request;
mod scene;
mod schema;
mod spring;
mod stage;
mod theatre;

use std::cell::RefCell;

use post::Fallible;

thread_local! {
    static ENGINE: RefCell<request::Engine> = RefCell::default();
}

fn answer(request: &[u8], file: &[u8]) -> Fallible<String> {
    ENGINE.with_borrow_mut(|engine| engine.answer(request, file))
}
