//! The window's accessibility tree, for screen readers. Orca is the screen reader on Linux.

use accesskit::{Action, ActionRequest, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use ttt_match::{Control, ControlKind, Input, PageName, Target, View};

use super::geometry::Rect;
use super::layout::{Item, Layout, Thing};
use super::voice::Voice;

const WINDOW: NodeId = NodeId(0);

/// What makes a node the same as one in the last tree.
#[derive(Clone, Copy, PartialEq)]
enum Identity {
    /// The parent of a page's nodes. With it a new page is one replaced subtree, since Orca is slow to take in many changes.
    Page,
    Control(Target),
    /// A text, by its index among the layout's items.
    Text(usize),
    /// An option's group of choices, by its index among the layout's items.
    Group(usize),
    /// An announcement, by its serial number. Each is a new node, since a screen reader ignores unchanged words.
    Announcement(u32),
}

#[derive(Default)]
pub struct AccessTree {
    pub voice: Voice,
    /// The page that the last tree showed.
    page: Option<PageName>,
    /// The ids of the last tree's nodes.
    ids: Vec<(Identity, NodeId)>,
    /// The last id that was given out. Ids are never reused, since a screen reader treats the id of a removed node
    /// as dead for good.
    last_id: u64,
}

impl AccessTree {
    pub fn input(&self, request: &ActionRequest) -> Option<Input> {
        let (identity, _) = self.ids.iter().find(|(_, id)| *id == request.target_node)?;
        match (request.action, *identity) {
            (Action::Focus, Identity::Control(target)) => Some(Input::Focus(target)),
            (Action::Click, Identity::Control(target)) => Some(Input::Activate(target)),
            _ => None,
        }
    }

    pub fn update(&mut self, view: &View, layout: &Layout) -> TreeUpdate {
        if cfg!(target_os = "linux") {
            self.voice.follow(view);
        }
        let mut earlier = std::mem::take(&mut self.ids);
        if self.page != Some(view.page) {
            self.page = Some(view.page);
            earlier.clear();
        }
        // An identity keeps the id that it has in this tree or had in the last one. Otherwise it gets a new id.
        let mut assign_id = |identity| {
            let known = self.ids.iter().chain(&earlier).find(|(it, _)| *it == identity);
            if known.is_none() {
                self.last_id += 1;
            }
            let id = known.map_or(NodeId(self.last_id), |(_, id)| *id);
            self.ids.push((identity, id));
            id
        };
        let (mut nodes, mut children) = (Vec::new(), Vec::new());
        for (index, Item { bounds, thing, .. }) in layout.items.iter().enumerate() {
            let (identity, node) = match thing {
                Thing::Text { text, .. } | Thing::Score(text) => {
                    (Identity::Text(index), label(text, *bounds))
                }
                Thing::Graph(graph) => (Identity::Text(index), label(&graph.text, *bounds)),
                // These repeat what `Score`, a button and a caption already say.
                Thing::Tile(_) | Thing::ClickArea(_) | Thing::SendingRulePicture => continue,
                Thing::Control(it) => {
                    (Identity::Control(it.target), button(*bounds, it, view, &self.voice))
                }
                Thing::Choices { label, count } => {
                    let choices =
                        layout.items[index + 1..][..*count].iter().filter_map(Item::control);
                    let mut node = placed(Role::Group, *bounds);
                    node.set_label(label.as_str());
                    let ids: Vec<NodeId> =
                        choices.map(|it| assign_id(Identity::Control(it.target))).collect();
                    node.set_children(ids);
                    (Identity::Group(index), node)
                }
            };
            let id = assign_id(identity);
            nodes.push((id, node));
            // A choice is already a child of its group.
            if !matches!(thing, Thing::Control(Control { kind: ControlKind::Choice, .. })) {
                children.push(id);
            }
        }
        let mut window = placed(Role::Window, layout.window);
        // On Linux an announcement is spoken as the window's name (see `Voice`). Elsewhere it is a live node.
        if cfg!(target_os = "linux") {
            window.set_label(self.voice.window_name.as_str());
        } else {
            window.set_label(view.title.as_str());
            let id = assign_id(Identity::Announcement(view.announcement.serial));
            // The node has no bounds, or it would hide what lies beneath from somebody who explores by touch.
            let mut node = Node::new(Role::Label);
            node.set_value(view.announcement.text());
            node.set_live(Live::Polite);
            nodes.push((id, node));
            children.push(id);
        }
        let (mut page, page_id) = (placed(Role::Pane, layout.window), assign_id(Identity::Page));
        page.set_children(children);
        window.set_children([page_id]);
        window.set_language(view.language.code());
        nodes.push((page_id, page));
        nodes.push((WINDOW, window));
        let focus = assign_id(Identity::Control(view.attention.focus));
        TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
    }
}

fn button(bounds: Rect, control: &Control, view: &View, voice: &Voice) -> Node {
    // A switch is a check box, since Orca can mistake a toggle button's change for one that it has already spoken.
    let role = if control.kind == ControlKind::Switch { Role::CheckBox } else { Role::Button };
    let mut node = placed(role, bounds);
    node.set_label(control.label.as_str());
    node.add_action(Action::Focus);
    // A disabled button has the action too, since a screen reader asks only once whether it can be pressed.
    node.add_action(Action::Click);
    if !control.enabled {
        node.set_disabled();
    }
    if matches!(control.kind, ControlKind::Choice | ControlKind::Switch) {
        node.set_toggled(control.selected.into());
    }
    // The description holds any announcement that came with the focus, and the coach's advice on a square.
    let mut cells = view.game().into_iter().flat_map(|game| &game.board.cells);
    let advice = cells.find(|it| it.control == *control).and_then(|it| it.advice.as_ref());
    let news = voice.news_with(control.target);
    node.set_description(format!("{news} {}", advice.map_or("", |it| &it.spoken)).trim());
    node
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
