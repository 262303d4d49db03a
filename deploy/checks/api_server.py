"""A real kube-apiserver and its etcd, on loopback. With no controller or node, nothing runs."""

import contextlib
import functools
import secrets
import ssl

import httpx
import trustme

from deploy.checks.programs import TOOLS
from spades_cluster.child_process import ChildProcess, responds_ok
from spades_cluster.ports_and_urls import free_port


class Rejected(Exception):
    pass


class ApiServer:
    def __init__(self, http, authority_file):
        self.url, self.authority_file, self._http = str(http.base_url), authority_file, http

    async def apply(self, manifest, subresource=""):
        """As `kubectl apply --server-side`. An unknown field is an error, and so is a warning."""
        return await self._call(
            "PATCH",
            await self._path(manifest) + subresource,
            json=manifest,
            params={"fieldManager": "checks", "fieldValidation": "Strict"},
            headers={"content-type": "application/apply-patch+yaml"},
        )

    async def token_for(self, namespace, account):
        path = f"/api/v1/namespaces/{namespace}/serviceaccounts/{account}/token"
        return (await self._call("POST", path, json={"spec": {}}))["status"]["token"]

    async def _path(self, manifest):
        version, metadata = manifest["apiVersion"], manifest["metadata"]
        group = f"/apis/{version}" if "/" in version else f"/api/{version}"
        resources = (await self._call("GET", group))["resources"]
        kind = next(
            it for it in resources if it["kind"] == manifest["kind"] and "/" not in it["name"]
        )
        scope = f"/namespaces/{metadata['namespace']}" if kind["namespaced"] else ""
        return f"{group}{scope}/{kind['name']}/{metadata['name']}"

    async def _call(self, method, path, **options):
        reply = await self._http.request(method, path, **options)
        if not reply.is_success or "warning" in reply.headers:
            raise Rejected(f"{path}: {reply.headers.get('warning') or reply.text}")
        return reply.json()


@contextlib.asynccontextmanager
async def api_server(folder):
    authority, token, port = trustme.CA(), secrets.token_hex(), free_port()
    certificate = authority.issue_cert("127.0.0.1")
    authority.cert_pem.write_to_path(folder / "ca.pem")
    certificate.cert_chain_pems[0].write_to_path(folder / "cert.pem")
    certificate.private_key_pem.write_to_path(folder / "key.pem")
    (folder / "tokens.csv").write_text(f"{token},checks,checks,system:masters\n")
    store, peers = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    etcd = {
        "data-dir": folder / "etcd",
        "unsafe-no-fsync": "true",  # A busy disk would time its requests out.
        "listen-client-urls": store,
        "advertise-client-urls": store,
        "listen-peer-urls": peers,
        "initial-advertise-peer-urls": peers,
        "initial-cluster": f"default={peers}",
    }
    server = {
        "etcd-servers": store,
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "endpoint-reconciler-type": "none",
        "secure-port": port,
        "tls-cert-file": folder / "cert.pem",
        "tls-private-key-file": folder / "key.pem",
        "token-auth-file": folder / "tokens.csv",
        "authorization-mode": "RBAC",
        "service-account-issuer": f"https://127.0.0.1:{port}",
        "service-account-key-file": folder / "key.pem",
        "service-account-signing-key-file": folder / "key.pem",
        "service-cluster-ip-range": "10.96.0.0/24",
    }
    async with contextlib.AsyncExitStack() as stack:
        http = await stack.enter_async_context(
            httpx.AsyncClient(
                base_url=f"https://127.0.0.1:{port}",
                headers={"authorization": f"Bearer {token}"},
                verify=ssl.create_default_context(cafile=folder / "ca.pem"),
                trust_env=False,
                timeout=60,
            )
        )
        for name, flags, probe in [
            ("etcd", etcd, f"{store}/health"),
            ("kube-apiserver", server, "/readyz"),
        ]:
            command = [TOOLS / name, *(f"--{flag}={value}" for flag, value in flags.items())]
            is_ready = functools.partial(responds_ok, http, probe)
            process = ChildProcess(name, command, folder / f"{name}.log", is_ready, environment={})
            stack.push_async_callback(process.stop)
            await process.start()
        yield ApiServer(http, folder / "ca.pem")
