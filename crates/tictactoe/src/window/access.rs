//! The window as a screen reader gets it.

use accesskit::{Action, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use ttt_match::{Button, Page, Target, View};

use super::geometry::Rect;
use super::layout::Layout;

// Controls use `Target::id`, which is below 100.
const WINDOW: NodeId = NodeId(100);
const FIRST_TEXT: u64 = 110;
const FIRST_GROUP: u64 = 120;
const FIRST_ANNOUNCEMENT: u64 = 1000;

pub fn tree(view: &View, layout: &Layout, focus: Target) -> TreeUpdate {
    let mut nodes: Vec<_> =
        layout.controls.iter().map(|(bounds, button)| control(*bounds, button, view)).collect();
    let mut children = Vec::new();
    let mut add = |id: u64, node: Node| {
        nodes.push((NodeId(id), node));
        children.push(NodeId(id));
    };
    let texts = match &view.page {
        Page::Game(game) => vec![
            (game.score.as_str(), layout.tile(0).union(layout.tile(2))),
            (&game.status, layout.status()),
            (&game.message, layout.message()),
            (&game.footnote, layout.footnote()),
        ],
        Page::Options(options) => {
            vec![(options.heading, layout.heading()), (&options.question, layout.question())]
        }
    };
    for (id, (text, bounds)) in (FIRST_TEXT..).zip(texts).filter(|(_, (text, _))| !text.is_empty())
    {
        add(id, label(text, bounds));
    }
    for (index, group) in view.groups().iter().enumerate() {
        let mut node = placed(Role::Group, layout.group_track(index));
        node.set_label(group.label);
        node.set_children(
            group.choices.iter().map(|choice| node_id(choice.target)).collect::<Vec<_>>(),
        );
        add(FIRST_GROUP + index as u64, node);
    }
    let ungrouped = view.controls().filter(|button| !matches!(button.target, Target::Choice(..)));
    children.extend(ungrouped.map(|button| node_id(button.target)));
    if view.announcement.serial > 0 {
        // A new node each time, since a screen reader ignores one whose words have not changed.
        let id = NodeId(FIRST_ANNOUNCEMENT + u64::from(view.announcement.serial));
        let mut node = label(&view.announcement.text, layout.message());
        node.set_live(Live::Polite);
        nodes.push((id, node));
        children.push(id);
    }
    let mut window = placed(Role::Window, layout.window);
    window.set_label(view.title.as_str());
    window.set_children(children);
    nodes.push((WINDOW, window));
    TreeUpdate {
        nodes,
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus: node_id(focus),
    }
}

fn node_id(target: Target) -> NodeId {
    NodeId(target.id() as u64)
}

fn control(bounds: Rect, button: &Button, view: &View) -> (NodeId, Node) {
    let mut node = placed(Role::Button, bounds);
    node.set_label(button.label.as_str());
    node.add_action(Action::Focus);
    // Also while disabled, since a screen reader asks only once whether a button can be pressed.
    node.add_action(Action::Click);
    if !button.enabled {
        node.set_disabled();
    }
    match (button.target, view.game()) {
        (Target::Choice(..), _) => node.set_toggled(button.selected.into()),
        (Target::Square(square), Some(game)) => {
            if let Some(advice) = game.squares[square.index()].advice {
                node.set_description(advice.to_string());
            }
        }
        _ => {}
    }
    (node_id(button.target), node)
}

fn label(text: &str, bounds: Rect) -> Node {
    let mut node = placed(Role::Label, bounds);
    node.set_value(text);
    node
}

fn placed(role: Role, Rect { left, top, right, bottom }: Rect) -> Node {
    let mut node = Node::new(role);
    node.set_bounds(accesskit::Rect::new(left.into(), top.into(), right.into(), bottom.into()));
    node
}
