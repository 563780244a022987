//! How the page talks to either module. It writes a JSON request, and any file after it, into the
//! inbox, and reads a JSON `Result` from the outbox. Its side is in `src/engine`.

use std::cell::RefCell;

/// An error is the text to show.
pub type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static OUTBOX: RefCell<String> = RefCell::default();
}

pub fn reply(value: impl serde::Serialize) -> Fallible<String> {
    Ok(serde_json::to_string(&Ok::<_, ()>(value))?)
}

/// Makes room for a request and its file.
#[unsafe(no_mangle)]
pub extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        *inbox = vec![0; length];
        inbox.as_mut_ptr()
    })
}

/// Answers the request at the start of the inbox, and returns the length of the reply.
#[unsafe(no_mangle)]
pub extern "C" fn call(request_length: usize) -> usize {
    let inbox = INBOX.take();
    let (request, file) = inbox.split_at(request_length.min(inbox.len()));
    let reply = crate::answer(request, file)
        .unwrap_or_else(|error| serde_json::json!({ "Err": format!("{error:#}") }).to_string());
    let length = reply.len();
    OUTBOX.set(reply);
    length
}

/// Where the last reply is.
#[unsafe(no_mangle)]
pub extern "C" fn outbox() -> *const u8 {
    OUTBOX.with_borrow(|outbox| outbox.as_ptr())
}
