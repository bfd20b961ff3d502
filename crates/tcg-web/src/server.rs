//! HTTP on the loopback interface, for this machine's own page alone.

use std::convert::Infallible;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use serde_json::json;
use tcg_game::Seed;

use crate::api::Api;
use crate::error::{Error, Result};
use crate::mind::Players;
use crate::{api, assets};

const JSON: &str = "application/json";

/// The page loads nothing from elsewhere, cannot be framed, and cannot turn text into markup.
const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

type Reply = Response<Full<Bytes>>;

/// The page's server, listening and not yet answering.
pub struct Server {
    listener: TcpListener,
    port: u16,
    api: Api,
}

impl Server {
    /// Listens on a port of 127.0.0.1, or on any free one for port 0. The page can read only what
    /// is in `paths`. `seed` decides every game's luck.
    pub fn bind(
        port: u16,
        paths: &[PathBuf],
        players: Box<dyn Players>,
        seed: Seed,
    ) -> Result<Server> {
        let (api, failed) = (Api::new(paths, players, seed), |cause| Error::Listen(port, cause));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failed)?;
        Ok(Server { port: listener.local_addr().map_err(failed)?.port(), listener, api })
    }

    /// The page's address.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Answers requests until the process ends.
    pub fn run(self) -> Result<Infallible> {
        let (listener, api) = (self.listener, Arc::new(self.api));
        let accept = async {
            listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(listener)?;
            loop {
                let (stream, api) = (listener.accept().await?.0, api.clone());
                tokio::spawn(async move {
                    stream.set_nodelay(true).ok();
                    let service = service_fn(|request| async {
                        Ok::<_, Infallible>(answer(api.clone(), request).await)
                    });
                    http1::Builder::new().serve_connection(TokioIo::new(stream), service).await
                });
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build();
        runtime.and_then(|it| it.block_on(accept)).map_err(|cause| Error::Listen(self.port, cause))
    }
}

/// Whether a request names this machine, which a rebound DNS name does not, and comes from the page
/// itself. The port is left free, since a tunnel may change it.
fn is_own(headers: &HeaderMap) -> bool {
    let Some(Ok(host)) = headers.get(header::HOST).map(HeaderValue::to_str) else { return false };
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost")
        && port.parse::<u16>().is_ok()
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}

async fn answer(api: Arc<Api>, request: Request<Incoming>) -> Reply {
    let (head, body) = request.into_parts();
    if !is_own(&head.headers) {
        return failure(StatusCode::FORBIDDEN, "only this machine's own page is answered");
    }
    let call = match (head.method, head.uri.path().strip_prefix("/api/")) {
        (Method::POST, Some(call)) => call.to_owned(),
        (Method::GET | Method::HEAD, None) => {
            return match assets::find(head.uri.path()) {
                Some((kind, text)) => reply(StatusCode::OK, kind, text),
                None => failure(StatusCode::NOT_FOUND, "there is no such page"),
            };
        }
        _ => return failure(StatusCode::METHOD_NOT_ALLOWED, "use GET for pages, POST for /api/"),
    };
    let limit = api::body_limit(&call);
    let too_large = format!("that is over the limit of {} MiB", limit >> 20);
    if body.size_hint().lower() > limit as u64 {
        return failure(StatusCode::PAYLOAD_TOO_LARGE, too_large);
    }
    let Ok(body) = Limited::new(body, limit).collect().await else {
        return failure(StatusCode::PAYLOAD_TOO_LARGE, too_large);
    };
    let work = move || api.call(&call, &body.to_bytes()).map(|value| value.to_string());
    match tokio::task::spawn_blocking(work).await {
        Ok(Ok(json)) => reply(StatusCode::OK, JSON, json),
        Ok(Err(error @ Error::NotFound(_))) => failure(StatusCode::NOT_FOUND, error),
        Ok(Err(error)) => failure(StatusCode::BAD_REQUEST, error),
        Err(panic) => failure(StatusCode::INTERNAL_SERVER_ERROR, panic),
    }
}

fn failure(status: StatusCode, cause: impl ToString) -> Reply {
    reply(status, JSON, json!({ "error": cause.to_string() }).to_string())
}

fn reply(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut reply = Response::new(Full::new(body.into()));
    *reply.status_mut() = status;
    for (name, value) in HEADERS.into_iter().chain([("content-type", kind)]) {
        reply.headers_mut().insert(HeaderName::from_static(name), HeaderValue::from_static(value));
    }
    reply
}
