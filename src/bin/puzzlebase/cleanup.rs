//! Leaving nothing behind, even after Ctrl-C: no draft of a file, no solver, and none of its
//! children. Ctrl-Z suspends those too.

use std::io;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGTSTP, TERM_SIGNALS};
#[cfg(unix)]
use signal_hook::{flag, low_level::emulate_default_handler};

pub struct Cleanup {
    /// The signal that asked this process to end, or 0.
    signal: Arc<AtomicUsize>,
    /// Whether Ctrl-Z asked it to stop for a while.
    suspend: Arc<AtomicBool>,
    /// While no solver runs, a signal has its usual effect.
    idle: Arc<AtomicBool>,
    /// Children inherited from a shell that ran `exec`, which are not the solver's.
    #[cfg(target_os = "linux")]
    inherited: Vec<Pid>,
}

impl Cleanup {
    pub fn install() -> io::Result<Self> {
        let cleanup = Self {
            signal: Arc::default(),
            suspend: Arc::default(),
            idle: Arc::new(AtomicBool::new(true)),
            #[cfg(target_os = "linux")]
            inherited: own_children(),
        };
        // The solver has its own process group, so a terminal's signals do not reach it.
        #[cfg(unix)]
        for &signal in TERM_SIGNALS.iter().chain(&[SIGHUP, SIGTSTP]).filter(|&&s| !is_ignored(s)) {
            flag::register_conditional_default(signal, Arc::clone(&cleanup.idle))?;
            match signal {
                SIGTSTP => flag::register(signal, Arc::clone(&cleanup.suspend))?,
                _ => flag::register_usize(signal, Arc::clone(&cleanup.signal), signal as usize)?,
            };
        }
        // Descendants that leave the group then come to us when their parents end. Some sandboxes
        // refuse this, and the group still covers the rest.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Ok(cleanup)
    }

    /// A signal that comes during `work` has its effect afterwards.
    pub fn holding_signals<T>(&self, work: impl FnOnce() -> T) -> T {
        // A Ctrl-Z from before has already been handled.
        self.suspend.store(false, SeqCst);
        self.idle.store(false, SeqCst);
        let result = work();
        self.idle.store(true, SeqCst);
        #[cfg(unix)]
        if self.is_interrupted() {
            let _ = emulate_default_handler(self.signal.load(SeqCst) as i32);
        } else if self.suspend.load(SeqCst) {
            let _ = emulate_default_handler(SIGTSTP);
        }
        result
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn()
    }

    pub fn is_interrupted(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }

    /// After Ctrl-Z, stops the solver and this process until it is continued. Returns how long
    /// they were stopped.
    #[cfg_attr(not(unix), expect(unused_variables))]
    pub fn suspend_if_asked(&self, child: &Child) -> Duration {
        if !self.suspend.swap(false, SeqCst) {
            return Duration::ZERO;
        }
        let since = Instant::now();
        #[cfg(unix)]
        {
            let _ = kill_process_group(Pid::from_child(child), Signal::STOP);
            let _ = emulate_default_handler(SIGTSTP);
            let _ = kill_process_group(Pid::from_child(child), Signal::CONT);
        }
        since.elapsed()
    }

    /// Ends the solver and all that it started.
    pub fn end(&self, child: &mut Child) {
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
        let _ = child.wait();
        #[cfg(target_os = "linux")]
        self.end_orphans();
    }

    #[cfg(target_os = "linux")]
    fn end_orphans(&self) {
        use rustix::process::{WaitOptions, kill_process, waitpid};
        // Ending one orphan can hand us its own children.
        let is_ended = |&pid: &_| {
            !self.inherited.contains(&pid)
                && kill_process(pid, Signal::KILL).is_ok()
                && waitpid(Some(pid), WaitOptions::empty()).is_ok()
        };
        while own_children().into_iter().filter(is_ended).count() > 0 {}
    }
}

/// Whether this process was started with the signal ignored, as by `nohup`. It must then stay so.
#[cfg(unix)]
#[expect(unsafe_code, reason = "neither std, rustix nor signal-hook can ask this")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(target_os = "linux")]
fn own_children() -> Vec<Pid> {
    use rustix::process::{WaitId, WaitIdOptions, waitid};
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
