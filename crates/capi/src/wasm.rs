//! What JavaScript needs beyond the header: memory inside the module, and callbacks as imports.

use core::ffi::c_void;
use std::alloc::{self, Layout};

use crate::pointer::size_field;
use crate::{Bool, CameraEvent, Host, Pose, Stage, Vec3, gentlecam_align};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn on_event(user: *mut c_void, event: *const CameraEvent);
    fn on_sphere_cast(
        user: *mut c_void,
        from: *const Vec3,
        to: *const Vec3,
        radius: f32,
        distance: *mut f32,
    ) -> Bool;
    fn on_custom(user: *mut c_void, tag: u32, weight: f32);
    fn on_adjust(user: *mut c_void, stage: Stage, pose: *mut Pose);
}

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), gentlecam_align()).ok()
}

/// Zeroed and aligned memory, or null.
#[unsafe(no_mangle)]
unsafe extern "C" fn gentlecam_wasm_alloc(size: usize) -> *mut u8 {
    layout(size).map_or(core::ptr::null_mut(), |layout| alloc::alloc_zeroed(layout))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gentlecam_wasm_free(memory: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        alloc::dealloc(memory, layout);
    }
}

/// A host whose callbacks are the module's imports.
#[unsafe(no_mangle)]
unsafe extern "C" fn gentlecam_wasm_host(host: *mut Host) {
    host.write(Host {
        size: size_field::<Host>(),
        reserved: 0,
        user: core::ptr::null_mut(),
        event: Some(on_event),
        sphere_cast: Some(on_sphere_cast),
        custom: Some(on_custom),
        adjust: Some(on_adjust),
    });
}
