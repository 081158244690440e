//! The system's theme on Linux, which only the desktop portal, a D-Bus service, knows.

use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";
const PREFERS_DARK: u32 = 1;

/// Reports whether the desktop is dark, now and on each change, from a thread so that no frame waits.
pub fn watch(report: impl Fn(bool) + Send + 'static) {
    // Without a bus or a portal nothing is reported, and the window stays light.
    std::thread::spawn(move || follow(report));
}

fn follow(report: impl Fn(bool)) -> zbus::Result<()> {
    let settings = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    // Listening begins before the first reading, so that no change is missed. 0 and 1 number the signal's arguments.
    let changes =
        settings.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)])?;
    if let Ok(scheme) = settings.call::<_, _, OwnedValue>("Read", &(NAMESPACE, KEY)) {
        report(is_dark(&scheme));
    }
    for change in changes {
        let (_namespace, _key, scheme): (String, String, OwnedValue) =
            change.body().deserialize()?;
        report(is_dark(&scheme));
    }
    Ok(())
}

fn is_dark(scheme: &Value<'_>) -> bool {
    match scheme {
        // `Read` wraps its answer once more than the signal does.
        Value::Value(inner) => is_dark(inner),
        _ => *scheme == Value::U32(PREFERS_DARK),
    }
}
