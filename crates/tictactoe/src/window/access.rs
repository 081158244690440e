//! The window as a screen reader gets it.

use accesskit::{Action, ActionRequest, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use ttt_match::{Content, Control, ControlKind, Handles, Input, Row, View};

use super::geometry::Rect;
use super::layout::Layout;

// Controls are numbered from 0 by their handles, and everything else comes after them.
const WINDOW: u64 = 1 << 32;
const FIRST_ANNOUNCEMENT: u64 = 2 << 32;

#[derive(Default)]
pub struct AccessTree {
    handles: Handles,
}

impl AccessTree {
    pub fn input(&self, request: &ActionRequest) -> Option<Input> {
        let target = self.handles.target(request.target_node.0.try_into().ok()?)?;
        match request.action {
            Action::Focus => Some(Input::Focus(target)),
            Action::Click => Some(Input::Activate(target)),
            _ => None,
        }
    }

    pub fn update(&mut self, view: &View, layout: &Layout) -> TreeUpdate {
        let mut id = |control: &Control| NodeId(self.handles.of(control.target) as u64);
        let mut parts = match &view.content {
            Content::Game(game) => vec![
                label(&game.score, layout.tile(0).union(layout.tile(2))),
                label(&game.status, layout.status()),
                label(&game.message, layout.message()),
            ],
            Content::Form(form) => {
                let rows = form.rows.iter().enumerate().map(|(index, row)| match row {
                    Row::Choices { label, choices } => {
                        let mut node = placed(Role::Group, layout.row(index));
                        node.set_label(label.as_str());
                        node.set_children(choices.iter().map(&mut id).collect::<Vec<_>>());
                        Some(node)
                    }
                    Row::Text(text) => label(text, layout.row(index)),
                    Row::Control(_) => None,
                });
                [label(&form.heading, layout.heading())].into_iter().chain(rows).collect()
            }
        };
        parts.push(label(&view.footnote, layout.footnote()));
        let numbered = (WINDOW + 1..).zip(parts).filter_map(|(id, node)| Some((NodeId(id), node?)));
        let mut nodes: Vec<_> = numbered.collect();
        let mut children: Vec<_> = nodes.iter().map(|(id, _)| *id).collect();
        for (bounds, control) in &layout.controls {
            nodes.push((id(control), button(*bounds, control, view)));
            children.extend((control.kind != ControlKind::Choice).then(|| id(control)));
        }
        if let Some(mut node) = label(&view.announcement.text, layout.message()) {
            // A new node each time, since a screen reader ignores one whose words have not changed.
            let id = NodeId(FIRST_ANNOUNCEMENT + u64::from(view.announcement.serial));
            node.set_live(Live::Polite);
            nodes.push((id, node));
            children.push(id);
        }
        let mut window = placed(Role::Window, layout.window);
        window.set_label(view.title.as_str());
        window.set_children(children);
        nodes.push((NodeId(WINDOW), window));
        TreeUpdate {
            nodes,
            tree: Some(TreeInfo::new(NodeId(WINDOW))),
            tree_id: TreeId::ROOT,
            focus: NodeId(self.handles.of(view.attention.focus) as u64),
        }
    }
}

fn button(bounds: Rect, control: &Control, view: &View) -> Node {
    let mut node = placed(Role::Button, bounds);
    node.set_label(control.label.as_str());
    node.add_action(Action::Focus);
    // Also while disabled, since a screen reader asks only once whether a button can be pressed.
    node.add_action(Action::Click);
    if !control.enabled {
        node.set_disabled();
    }
    if control.kind == ControlKind::Choice {
        node.set_toggled(control.selected.into());
    }
    let mut cells = view.game().into_iter().flat_map(|game| &game.board.cells);
    if let Some(advice) = cells.find(|it| it.control == *control).and_then(|it| it.advice.as_ref())
    {
        node.set_description(advice.text.as_str());
    }
    node
}

fn label(text: &str, bounds: Rect) -> Option<Node> {
    let mut node = placed(Role::Label, bounds);
    node.set_value(text);
    (!text.is_empty()).then_some(node)
}

fn placed(role: Role, Rect { left, top, right, bottom }: Rect) -> Node {
    let mut node = Node::new(role);
    node.set_bounds(accesskit::Rect::new(left.into(), top.into(), right.into(), bottom.into()));
    node
}
