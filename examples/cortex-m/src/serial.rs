//! The nRF51's UART, polled, at 115,200 baud on the pins that the micro:bit wires to USB.

use core::fmt;

const UART: usize = 0x4000_2000;
const GPIO: usize = 0x5000_0000;

const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;

/// Values for a pin's configuration: an output with its input buffer off, and a floating input.
const OUTPUT: u32 = 0b11;
const INPUT: u32 = 0b00;

/// The nRF51's codes for the baud rate, and for turning the UART on.
const BAUD_115_200: u32 = 0x01d7_e000;
const ENABLED: u32 = 4;

/// Each is its address.
#[derive(Clone, Copy)]
#[repr(usize)]
enum Register {
    StartRx = UART,
    StartTx = UART + 0x008,
    RxReady = UART + 0x108,
    TxReady = UART + 0x11c,
    Enable = UART + 0x500,
    TxPin = UART + 0x50c,
    RxPin = UART + 0x514,
    RxData = UART + 0x518,
    TxData = UART + 0x51c,
    BaudRate = UART + 0x524,
    SetPinsHigh = GPIO + 0x508,
    TxPinConfig = GPIO + 0x700 + 4 * TX_PIN as usize,
    RxPinConfig = GPIO + 0x700 + 4 * RX_PIN as usize,
}

impl Register {
    fn get(self) -> u32 {
        // SAFETY: each variant is an aligned register of a device, outside any Rust object.
        unsafe { (self as usize as *const u32).read_volatile() }
    }

    fn set(self, value: u32) {
        // SAFETY: as in `get`. These devices have no DMA, so no value makes them touch memory.
        unsafe { (self as usize as *mut u32).write_volatile(value) }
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
        // The UART needs its pins set up first. An idle line is high.
        Register::SetPinsHigh.set(1 << TX_PIN);
        Register::TxPinConfig.set(OUTPUT);
        Register::RxPinConfig.set(INPUT);
        Register::TxPin.set(TX_PIN);
        Register::RxPin.set(RX_PIN);
        Register::BaudRate.set(BAUD_115_200);
        Register::Enable.set(ENABLED);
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
