//! What each kind of scene shows and says. A scene is what the board is being used for: the player's own game, a game
//! by link, a review or Try again. Each has a file that implements [`SceneView`].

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

/// Returns the view of the current scene, which is the top of the stack of scenes.
pub fn of(state: &Match) -> &dyn SceneView {
    match state.scene() {
        Scene::Own(own) => own,
        Scene::Linked(linked) => linked,
        Scene::Review(review) => review,
        Scene::Attempt(attempt) => attempt,
    }
}
