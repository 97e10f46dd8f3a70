//! What the judge and its workers say to each other.

use super::{Ending, Execution, Limits, Usage};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;
use std::time::Duration;

/// A job whose files are in place. A request is one, or a solution's and its interactor's.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub variables: Vec<OsString>,
    pub folder: PathBuf,
    /// `None` for the user's own. stderr goes with stdout.
    pub stdin: Option<PathBuf>,
    pub stdout: Option<PathBuf>,
    /// The process group to join, or 0 for one of its own.
    pub group: u64,
    pub limits: Limits,
}

pub trait Wire: Sized {
    fn put(&self, to: &mut Vec<u8>);
    fn take(from: &mut dyn Read) -> io::Result<Self>;

    fn send(&self, mut to: impl Write) -> io::Result<()> {
        let mut message = Vec::new();
        self.put(&mut message);
        to.write_all(&message)
    }
}

impl Wire for u64 {
    fn put(&self, to: &mut Vec<u8>) {
        to.extend(self.to_le_bytes());
    }
    fn take(from: &mut dyn Read) -> io::Result<Self> {
        let mut bytes = [0; 8];
        from.read_exact(&mut bytes)?;
        Ok(u64::from_le_bytes(bytes))
    }
}

impl Wire for Vec<u8> {
    fn put(&self, to: &mut Vec<u8>) {
        (self.len() as u64).put(to);
        to.extend(self);
    }
    fn take(from: &mut dyn Read) -> io::Result<Self> {
        let mut bytes = vec![0; u64::take(from)? as usize];
        from.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, to: &mut Vec<u8>) {
        (self.len() as u64).put(to);
        self.iter().for_each(|item| item.put(to));
    }
    fn take(from: &mut dyn Read) -> io::Result<Self> {
        (0..u64::take(from)?).map(|_| T::take(from)).collect()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, to: &mut Vec<u8>) {
        u64::from(self.is_some()).put(to);
        self.iter().for_each(|item| item.put(to));
    }
    fn take(from: &mut dyn Read) -> io::Result<Self> {
        Vec::take(from).map(|mut items| items.pop())
    }
}

/// A struct travels as its fields, and another type as a simpler one.
macro_rules! wire {
    ($type:ty { $($field:ident),* }) => {
        impl Wire for $type {
            fn put(&self, to: &mut Vec<u8>) {
                $(self.$field.put(to);)*
            }
            fn take(from: &mut dyn Read) -> io::Result<Self> {
                Ok(Self { $($field: Wire::take(from)?),* })
            }
        }
    };
    ($type:ty as $simple:ty, $simplify:expr, $restore:expr) => {
        impl Wire for $type {
            fn put(&self, to: &mut Vec<u8>) {
                let simplify: fn(&Self) -> $simple = $simplify;
                simplify(self).put(to);
            }
            fn take(from: &mut dyn Read) -> io::Result<Self> {
                <$simple>::take(from).map($restore)
            }
        }
    };
}

wire!(bool as u64, |truth| u64::from(*truth), |number| number != 0);
wire!(Duration as u64, |time| time.as_micros() as u64, Duration::from_micros);
wire!(OsString as Vec<u8>, |text| text.as_bytes().into(), OsString::from_vec);
wire!(PathBuf as OsString, |path| path.into(), PathBuf::from);
wire!(
    Ending as Vec<u64>,
    |ending| match *ending {
        Ending::Exit(code) => vec![0, code as u64],
        Ending::Signal(number) => vec![1, number as u64],
        Ending::NotStarted(error) => vec![2, error as u64],
    },
    |variant_and_value| match variant_and_value[0] {
        0 => Ending::Exit(variant_and_value[1] as i32),
        1 => Ending::Signal(variant_and_value[1] as i32),
        _ => Ending::NotStarted(variant_and_value[1] as i32),
    }
);
wire!(Limits { cpu, clock, memory_kb, stack_kb, output_bytes });
wire!(Usage { cpu, idle, wall, peak_kb });
wire!(Launch { program, arguments, variables, folder, stdin, stdout, group, limits });
wire!(Execution { limits, ending, usage, output_bytes, has_unread_input, stdout, result, stderr });
