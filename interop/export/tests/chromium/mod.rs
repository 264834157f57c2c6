//! Drives a headless Chromium through its DevTools protocol, over a pipe.
//!
//! Starting the browser is the slow part, so a test starts one and takes it through many steps. Such
//! a test has `in_chromium` in its name, so that it can be skipped.

// Each test program compiles this module, and uses a part of it.
#![allow(dead_code)]

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A browser with one tab. An uncaught exception or a file that fails to load fails the test.
pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    last_id: u64,
    /// The protocol's name for the connection to the tab.
    session: Option<Value>,
    _profile: TempDir,
}

impl Browser {
    pub fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        // Chromium reads descriptor 3 and writes descriptor 4, which only a shell can set up safely.
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec "$@" 3<&0 4>&1 </dev/null >/dev/null"#, "sh", find_chromium()]);
        command.args(["--headless", "--remote-debugging-pipe", "--disable-gpu", "--no-first-run"]);
        // The tests need no network.
        command.args(["--disable-quic", "--disable-sync"]);
        command.args(["--disable-background-networking", "--disable-component-update"]);
        // As root, Chromium starts only without its sandbox.
        if profile.path().metadata().unwrap().uid() == 0 {
            command.arg("--no-sandbox");
        }
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self { process, replies, last_id: 0, session: None, _profile: profile };

        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let target = json!({ "targetId": tab["targetId"], "flatten": true });
        browser.session = Some(browser.call("Target.attachToTarget", target)["sessionId"].take());
        browser.call("Runtime.enable", json!({}));
        browser.call("Log.enable", json!({}));
        browser
    }

    /// Loads a page of a folder afresh. The address may have a query and a fragment.
    pub fn open(&mut self, folder: &Path, address: &str) {
        // Without the blank page, a change of the fragment alone would load nothing.
        self.call("Page.navigate", json!({ "url": "about:blank" }));
        let url = format!("file://{}/{address}", folder.display());
        self.call("Page.navigate", json!({ "url": url }));
        self.wait_until("location.protocol === 'file:' && document.readyState === 'complete'");
    }

    /// Sets the size of the window, in CSS pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        let size =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", size);
    }

    /// Runs JavaScript in the page and returns its value. It waits for a promise.
    pub fn eval(&mut self, script: &str) -> Value {
        let mut reply = self.call("Runtime.evaluate", evaluation(script));
        assert!(reply["exceptionDetails"].is_null(), "{script}: {reply:#}");
        reply["result"]["value"].take()
    }

    /// Waits until an expression is `true`, even across the loading of another page.
    pub fn wait_until(&mut self, condition: &str) {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            let reply = self.exchange("Runtime.evaluate", evaluation(condition));
            if reply["result"]["result"]["value"] == true {
                return;
            }
            assert!(Instant::now() < deadline, "`{condition}` never held: {reply:#}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Types into the element that has the focus.
    pub fn type_text(&mut self, text: &str) {
        self.call("Input.insertText", json!({ "text": text }));
    }

    /// Presses and releases `Tab` or `Enter`.
    pub fn press(&mut self, key: &str) {
        let (code, text) = match key {
            "Tab" => (9, ""),
            "Enter" => (13, "\r"),
            _ => panic!("the code of the key {key} is not listed"),
        };
        for (kind, text) in [("keyDown", text), ("keyUp", "")] {
            let event =
                json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Calls a method of the protocol, and returns its result.
    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        let mut reply = self.exchange(method, parameters);
        assert!(reply["error"].is_null(), "{method}: {reply:#}");
        reply["result"].take()
    }

    /// Sends a request, and reads messages up to its reply. Each message ends with a zero byte.
    fn exchange(&mut self, method: &str, parameters: Value) -> Value {
        self.last_id += 1;
        let mut request = json!({ "id": self.last_id, "method": method, "params": parameters });
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        let requests = self.process.stdin.as_mut().unwrap();
        requests.write_all(format!("{request}\0").as_bytes()).unwrap();
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium ended during {method}");
            let message: Value = serde_json::from_slice(&bytes).unwrap();
            let is_fault = message["method"] == "Runtime.exceptionThrown"
                || message["params"]["entry"]["level"] == "error";
            assert!(!is_fault, "the page has a fault: {message:#}");
            if message["id"] == self.last_id {
                return message;
            }
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Chromium shuts down when its pipe closes, and `wait` closes it.
        let _ = self.process.wait();
    }
}

fn evaluation(script: &str) -> Value {
    json!({ "expression": script, "awaitPromise": true, "returnByValue": true })
}

fn find_chromium() -> &'static str {
    for name in ["chromium", "chromium-browser", "google-chrome"] {
        let version = Command::new(name).arg("--version").output();
        if version.is_ok_and(|output| output.status.success()) {
            return name;
        }
    }
    panic!("this test needs Chromium on PATH: install it, or pass `--skip in_chromium`");
}
