//! Finds where a Gentlecam scene loses its subject or jolts, so that a game's own tests can fail on that.
//!
//! ```
//! use gentlecam::{CameraSettings, Scene};
//! use gentlecam_audit::Audit;
//!
//! static SCENE: Scene = Scene::new(&[CameraSettings::platformer("main")]);
//!
//! let audit = Audit::new(&SCENE);
//! let report = audit.trace(b"t,x,y\n0,0,0\n0.02,0.1,0\n", "run.csv")?;
//! assert!(report.findings.is_empty(), "{report}");
//! let report = audit.invent(60.0, 1)?;
//! assert!(report.findings.is_empty(), "{report}");
//! # Ok::<(), gentlecam_audit::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

mod audit;
mod gauge;
mod hero;
mod jolts;
mod play;
mod report;
mod run;
mod search;
mod sight;
mod sites;

pub use audit::{Audit, Error};
pub use play::{Play, plays};
pub use report::{Figures, Finding, FindingKind, Report};

/// What the command shares with an audit. It may change in any release.
#[doc(hidden)]
pub mod __tools {
    pub use crate::gauge::{Ride, Still, Stride};
    pub use crate::run::Run;
    pub use crate::sight::Promise;
}

/// Compiles and runs the Rust examples in the manual's page.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/debugging.md")]
mod manual {}
