//! Leaving no process behind: not the solver, not its children, and not after Ctrl-C.

use std::io;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

pub struct Cleanup {
    /// The signal that asked this process to end, or 0.
    signal: Arc<AtomicUsize>,
    /// While no solver runs, a signal has its usual effect.
    idle: Arc<AtomicBool>,
    /// Children inherited from a shell that ran `exec`, which are not the solver's.
    #[cfg(target_os = "linux")]
    inherited: Vec<rustix::process::Pid>,
}

impl Cleanup {
    pub fn install() -> io::Result<Self> {
        let cleanup = Self {
            signal: Arc::default(),
            idle: Arc::new(AtomicBool::new(true)),
            #[cfg(target_os = "linux")]
            inherited: own_children(),
        };
        // The solver has its own process group, so a terminal's signals do not reach it.
        #[cfg(unix)]
        for signal in signal_hook::consts::TERM_SIGNALS.iter().chain([&signal_hook::consts::SIGHUP])
        {
            signal_hook::flag::register_conditional_default(*signal, Arc::clone(&cleanup.idle))?;
            signal_hook::flag::register_usize(
                *signal,
                Arc::clone(&cleanup.signal),
                *signal as usize,
            )?;
        }
        // Descendants that leave the group then come to us when their parents end. Some sandboxes
        // refuse this, and the group still covers the rest.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Ok(cleanup)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        self.idle.store(false, SeqCst);
        command.spawn()
    }

    pub fn is_interrupted(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }

    /// Ends the solver and all that it started. If a signal came meanwhile, ends this process too.
    pub fn end(&self, child: &mut Child) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(child),
            rustix::process::Signal::KILL,
        );
        let _ = child.kill();
        let _ = child.wait();
        #[cfg(target_os = "linux")]
        self.end_orphans();
        self.idle.store(true, SeqCst);
        #[cfg(unix)]
        if self.is_interrupted() {
            let _ =
                signal_hook::low_level::emulate_default_handler(self.signal.load(SeqCst) as i32);
        }
    }

    #[cfg(target_os = "linux")]
    fn end_orphans(&self) {
        use rustix::process::{Signal, WaitOptions, kill_process, waitpid};
        // Ending one orphan can hand us its own children.
        let is_ended = |&pid: &_| {
            !self.inherited.contains(&pid)
                && kill_process(pid, Signal::KILL).is_ok()
                && waitpid(Some(pid), WaitOptions::empty()).is_ok()
        };
        while own_children().into_iter().filter(is_ended).count() > 0 {}
    }
}

#[cfg(target_os = "linux")]
fn own_children() -> Vec<rustix::process::Pid> {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    if waitid(WaitId::All, peek).is_err() {
        return Vec::new();
    }
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids =
        processes.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
    // Only a child can be waited for.
    pids.filter(|&pid| waitid(WaitId::Pid(pid), peek).is_ok()).collect()
}
