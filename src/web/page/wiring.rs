//! How the browser calls the page back: its callbacks, and the schedule that spaces out its work.

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, Window};

/// Why the browser is calling.
#[derive(Clone, Copy)]
pub enum Cause {
    Work,
    Frame,
    /// The root's size has stopped changing.
    Rest,
    Mutation,
    Resize,
    Scroll,
    /// A slot or a popover shows something else.
    Reveal,
}

const CAUSES: [Cause; 7] =
    [Cause::Work, Cause::Frame, Cause::Rest, Cause::Mutation, Cause::Resize, Cause::Scroll, Cause::Reveal];

type Callback = Closure<dyn Fn(JsValue)>;

/// One callback for each cause. They live until the last part that registered one is dropped.
#[derive(Clone)]
pub struct Wiring {
    callbacks: Rc<[Callback; 7]>,
    handle: Rc<dyn Fn(Cause, JsValue)>,
    /// An `AbortSignal` that the loader fires after a trap, or `undefined`.
    signal: JsValue,
}

impl Wiring {
    pub fn new(signal: JsValue, handle: Box<dyn Fn(Cause, JsValue)>) -> Self {
        let handle: Rc<dyn Fn(Cause, JsValue)> = handle.into();
        let callbacks = CAUSES.map(|cause| {
            let handle = handle.clone();
            Callback::new(move |value| handle(cause, value))
        });
        Self { callbacks: Rc::new(callbacks), handle, signal }
    }

    pub fn callback(&self, cause: Cause) -> &Function {
        self.callbacks[cause as usize].as_ref().unchecked_ref()
    }

    pub fn signal(&self) -> &JsValue {
        &self.signal
    }
}

/// Asks for callbacks, at most one of each kind at a time, and cancels them when dropped.
pub struct Schedule {
    wiring: Wiring,
    /// The script's own window, whose timers outlive a frame that holds the root.
    window: Window,
    /// Yields without a timer's 4 ms clamp, in every browser and in background tabs.
    channel: Option<MessageChannel>,
    /// A message or a microtask is on its way.
    is_posted: bool,
    work: Option<i32>,
    frame: Option<i32>,
    rest: Option<i32>,
}

impl Schedule {
    pub fn new(wiring: Wiring) -> Self {
        let channel = MessageChannel::new().ok();
        if let Some(channel) = &channel {
            channel.port1().set_onmessage(Some(wiring.callback(Cause::Work)));
        }
        let window = js_sys::global().unchecked_into();
        Self { wiring, window, channel, is_posted: false, work: None, frame: None, rest: None }
    }

    /// Works as soon as the caller has returned, before the browser draws.
    pub fn work_now(&mut self) {
        if self.take_over() {
            // A microtask cannot be cancelled, so this callback frees itself.
            let handle = self.wiring.handle.clone();
            let once = Closure::once_into_js(move |value| handle(Cause::Work, value));
            self.window.queue_microtask(once.unchecked_ref());
        }
    }

    /// Works again once the browser has had its turn.
    pub fn work_next(&mut self) {
        if self.take_over()
            && let Some(channel) = &self.channel
        {
            let _ = channel.port2().post_message(&JsValue::NULL);
        }
    }

    pub fn work_after(&mut self, milliseconds: i32) {
        if !self.is_posted && self.work.is_none() {
            self.work = self.set_timer(Cause::Work, milliseconds);
        }
    }

    pub fn request_frame(&mut self) {
        if self.frame.is_none() {
            self.frame = self.window.request_animation_frame(self.wiring.callback(Cause::Frame)).ok();
        }
    }

    /// Reports a rest after this long, unless called again first.
    pub fn expect_rest(&mut self, milliseconds: i32) {
        self.clear_timer(self.rest);
        self.rest = self.set_timer(Cause::Rest, milliseconds);
    }

    pub fn arrived(&mut self, cause: Cause) {
        match cause {
            Cause::Work => (self.is_posted, self.work) = (false, None),
            Cause::Frame => self.frame = None,
            Cause::Rest => self.rest = None,
            _ => {}
        }
    }

    /// Replaces a waiting timer. Returns false if work is already on its way.
    fn take_over(&mut self) -> bool {
        let timer = self.work.take();
        self.clear_timer(timer);
        !std::mem::replace(&mut self.is_posted, true)
    }

    fn set_timer(&self, cause: Cause, milliseconds: i32) -> Option<i32> {
        let callback = self.wiring.callback(cause);
        self.window.set_timeout_with_callback_and_timeout_and_arguments_0(callback, milliseconds).ok()
    }

    fn clear_timer(&self, timer: Option<i32>) {
        if let Some(timer) = timer {
            self.window.clear_timeout_with_handle(timer);
        }
    }
}

impl Drop for Schedule {
    fn drop(&mut self) {
        self.clear_timer(self.work);
        self.clear_timer(self.rest);
        if let Some(frame) = self.frame {
            let _ = self.window.cancel_animation_frame(frame);
        }
        if let Some(channel) = &self.channel {
            channel.port1().set_onmessage(None);
            channel.port1().close();
        }
    }
}
