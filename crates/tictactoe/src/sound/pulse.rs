//! Plays a sound through PulseAudio's protocol, which PipeWire speaks too.

use std::error::Error;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError};

/// How long to wait for the server. That is longer than any sound and a sleeping device's waking together.
const TIMEOUT: Duration = Duration::from_secs(5);
/// The tag that pairs a reply with its command. One is enough, since commands are sent one at a time. It is not 0,
/// since PipeWire never answers a `DrainPlaybackStream` with that tag.
const TAG: u32 = 1;

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), TAG, command, self.version)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        self.send(command)?;
        let (_tag, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }
}

pub fn play(samples: &[u8], rate: u32) {
    // A sound that cannot be played is skipped.
    let _ = stream(samples, rate);
}

fn stream(samples: &[u8], rate: u32) -> Result<(), Box<dyn Error>> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no server")?)?;
    socket.set_read_timeout(Some(TIMEOUT))?;
    socket.set_write_timeout(Some(TIMEOUT))?;
    let mut server = Server { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

    // A server knows its own user without a cookie, but still wants one of the right length.
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let greeting: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
        version: server.version,
        supports_shm: false,
        supports_memfd: false,
        cookie: cookie.unwrap_or(vec![0; 256]),
    }))?;
    server.version = server.version.min(greeting.version);
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::ApplicationName, c"tictactoe");
    props.set(protocol::Prop::MediaName, c"tictactoe");
    props.set(protocol::Prop::MediaRole, c"game");
    let _: protocol::SetClientNameReply = server.ask(&Command::SetClientName(props.clone()))?;

    let format = protocol::SampleFormat::S16Le;
    // A buffer of 50 ms (`rate / 20` samples of 2 bytes) starts the sound quickly. The server queues the rest.
    let buffer_attr =
        protocol::stream::BufferAttr { target_length: rate / 20 * 2, ..Default::default() };
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 1, sample_rate: rate },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr,
            props,
            ..Default::default()
        }))?;
    protocol::write_memblock(server.socket.get_mut(), stream.channel, samples, 0)?;
    server.send(&Command::DrainPlaybackStream(stream.channel))?;
    // The reply to the drain comes when the sound has finished playing. Other messages before it are skipped.
    loop {
        let (_tag, message) = protocol::read_command_message(&mut server.socket, server.version)?;
        if message == Command::Reply {
            return Ok(());
        }
    }
}
