//! What each kind of scene shows and says. Each has a file that implements [`SceneView`].

mod attempt;
mod linked;
mod own;
mod review;
mod review_board;
mod scene_view;

pub use linked::resume_label;
pub use review::summary as review_summary;
pub use scene_view::SceneView;

use crate::state::{Match, Scene};

/// Returns the view of the scene that is on top.
pub fn of(state: &Match) -> &dyn SceneView {
    match state.scene() {
        Scene::Own(own) => own,
        Scene::Linked(linked) => linked,
        Scene::Review(review) => review,
        Scene::Attempt(attempt) => attempt,
    }
}
