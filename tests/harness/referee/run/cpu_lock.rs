//! Sharing the cores, and having them alone.

use std::sync::{Mutex, RwLock, RwLockReadGuard, RwLockWriteGuard};

#[derive(Default)]
pub struct CpuLock {
    /// Whoever waits to be alone holds this, or newcomers could keep it waiting for ever.
    queue: Mutex<()>,
    cores: RwLock<()>,
}

impl CpuLock {
    pub fn share(&self) -> RwLockReadGuard<'_, ()> {
        let _place = self.queue.lock().unwrap();
        self.cores.read().unwrap()
    }

    pub fn take_alone(&self) -> RwLockWriteGuard<'_, ()> {
        let _place = self.queue.lock().unwrap();
        self.cores.write().unwrap()
    }
}
