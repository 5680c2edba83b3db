//! The nRF51's UART, polled, at 115,200 baud on the pins that the micro:bit wires to USB.

use core::fmt;

const BASE: usize = 0x4000_2000;

/// Offsets from [`BASE`].
#[derive(Clone, Copy)]
enum Register {
    StartRx = 0x000,
    StartTx = 0x008,
    RxReady = 0x108,
    TxReady = 0x11c,
    Enable = 0x500,
    TxPin = 0x50c,
    RxPin = 0x514,
    RxData = 0x518,
    TxData = 0x51c,
    BaudRate = 0x524,
}

impl Register {
    fn get(self) -> u32 {
        // SAFETY: each variant is an aligned register of the UART, outside any Rust object.
        unsafe { ((BASE + self as usize) as *const u32).read_volatile() }
    }

    fn set(self, value: u32) {
        // SAFETY: as in `get`. This UART has no DMA, so no value makes it touch memory.
        unsafe { ((BASE + self as usize) as *mut u32).write_volatile(value) }
    }

    /// Waits for this event, and clears it.
    fn wait(self) {
        while self.get() == 0 {}
        self.set(0);
    }
}

pub struct Serial(());

impl Serial {
    pub fn open() -> Self {
        Register::TxPin.set(24);
        Register::RxPin.set(25);
        Register::BaudRate.set(0x01d7_e000);
        Register::Enable.set(4);
        Register::StartTx.set(1);
        Register::StartRx.set(1);
        Self(())
    }

    pub fn read(&mut self) -> u8 {
        Register::RxReady.wait();
        Register::RxData.get() as u8
    }

    pub fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            Register::TxData.set(byte.into());
            Register::TxReady.wait();
        }
    }
}

impl fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text.as_bytes());
        Ok(())
    }
}
