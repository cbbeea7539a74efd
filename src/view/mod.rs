//! What a viewer is told, for automata and transducers alike: pictures with no coordinates,
//! transition tables, and the frames and timeline of a run.

mod frame;
mod picture;
mod table;
mod timeline;
mod window;

pub use frame::{Frame, Path, Position};
pub use picture::{Arrow, Colour, Drawable, Picture, PictureState, Role, StateKey, state_name};
pub use table::{Table, TableRow, table};
pub use timeline::{Mark, MarkGroup, Scene, Timeline};
pub use window::draw;
