//! Events that are read after the step, for a language in which a callback is slow or impossible.

use core::ffi::c_void;

use crate::host::{CameraEvent, Host};
use crate::pointer::{Growable, check_span, growable, size_field};
use crate::status::{Error, Fault, Status, call};

/// Room for the events of a step; see `gentlecam_host_list_events`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct EventList {
    /// `sizeof(GentlecamEventList)`.
    pub size: u32,
    /// `sizeof(GentlecamCameraEvent)`.
    pub event_size: u32,
    /// The caller's array.
    pub events: *mut CameraEvent,
    /// Its length.
    pub capacity: u32,
    /// How many have been written, in order.
    pub count: u32,
    /// How many more there were, which found no room.
    pub dropped: u32,
    /// 0.
    pub reserved: u32,
}

impl Growable for EventList {}

/// Empties `list`, and sets the `event` and `user` of `host` so that calls with that host write their
/// events to it. Call it before each step. The list and its array must stay where they are while the
/// host is used. If other callbacks need data, make the list the first field of a struct that holds it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_host_list_events(
    host: *mut Host,
    list: *mut EventList,
    error: *mut Error,
) -> Status {
    call(error, || {
        growable(host, "host")?;
        let given = *growable(list, "list")?;
        if given.event_size != size_field::<CameraEvent>() {
            return Err(Fault::new(Status::STRUCT_SIZE, "event_size", "must be the `sizeof` of an event"));
        }
        if given.reserved != 0 {
            return Err(Fault::new(Status::INPUT, "reserved", "must be 0"));
        }
        if given.capacity > 0 {
            check_span(given.events, given.capacity as usize, "events")?;
        }
        *list = EventList { count: 0, dropped: 0, ..given };
        *host = Host { user: list.cast(), event: Some(append), ..*host };
        Ok(())
    })
}

unsafe extern "C" fn append(list: *mut c_void, event: *const CameraEvent) {
    let list = &mut *list.cast::<EventList>();
    if list.count < list.capacity {
        list.events.add(list.count as usize).write(*event);
        list.count += 1;
    } else {
        list.dropped = list.dropped.saturating_add(1);
    }
}
