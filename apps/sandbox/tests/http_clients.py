"""One POST through each HTTP client, which follows redirects if it can and returns the answer's body.

Each imports its client itself, and all but `http.client` use the environment's proxies.
The end-to-end tests deploy this file as a part of a workflow.
"""

import asyncio
import importlib
import os
from functools import partial
from urllib.parse import urlsplit


def httpx_whole(name, url, body, headers, timeout):
    httpx = importlib.import_module(name)
    return httpx.post(url, content=body, headers=headers, timeout=timeout, follow_redirects=True).content


def httpx_streamed(name, url, body, headers, timeout):
    with (
        importlib.import_module(name).Client(timeout=timeout, follow_redirects=True) as client,
        client.stream("POST", url, content=body, headers=headers) as response,
    ):
        return b"".join(response.iter_bytes())


async def httpx_async(name, url, body, headers, timeout):
    async with importlib.import_module(name).AsyncClient(timeout=timeout, follow_redirects=True) as client:
        return (await client.post(url, content=body, headers=headers)).content


async def httpx_async_streamed(name, url, body, headers, timeout):
    async with (
        importlib.import_module(name).AsyncClient(timeout=timeout, follow_redirects=True) as client,
        client.stream("POST", url, content=body, headers=headers) as response,
    ):
        return b"".join([chunk async for chunk in response.aiter_bytes()])


def requests_whole(url, body, headers, timeout):
    import requests

    return requests.post(url, data=body.decode(), headers=headers, timeout=timeout).content


def requests_streamed(url, body, headers, timeout):
    import requests

    with requests.post(url, data=body, headers=headers, timeout=timeout, stream=True) as response:
        return b"".join(response.iter_content(7))


def urllib3_pools(url, timeout):
    import urllib3

    options = {"timeout": timeout, "retries": urllib3.Retry(connect=0, read=0, other=0, redirect=3)}
    proxy = os.environ.get(f"{urlsplit(url).scheme}_proxy")
    return urllib3.ProxyManager(proxy, **options) if proxy else urllib3.PoolManager(**options)


def urllib3_whole(url, body, headers, timeout):
    with urllib3_pools(url, timeout) as pools:
        return pools.request("POST", url, body=body, headers=headers).data


def urllib3_streamed(url, body, headers, timeout):
    with urllib3_pools(url, timeout) as pools:
        response = pools.urlopen("POST", url, body=body, headers=headers, preload_content=False)
        return b"".join(response.stream(7))


async def aiohttp_whole(url, body, headers, timeout):
    import aiohttp

    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(timeout), trust_env=True) as session:
        return await (await session.post(url, data=body, headers=headers)).read()


async def aiohttp_streamed(url, body, headers, timeout):
    import aiohttp

    async with (
        aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(sock_read=timeout), trust_env=True) as session,
        session.post(url, data=body, headers=headers) as response,
    ):
        return b"".join([line async for line in response.content])


def urllib_request(read, url, body, headers, timeout):
    from urllib.error import HTTPError
    from urllib.request import Request, build_opener

    try:
        response = build_opener().open(Request(url, body, headers), timeout=timeout)
    except HTTPError as refusal:
        response = refusal
    with response:
        return read(response)


def http_client(url, body, headers, timeout):
    from http.client import HTTPConnection, HTTPSConnection

    parts = urlsplit(url)
    connection = (HTTPSConnection if parts.scheme == "https" else HTTPConnection)(
        parts.netloc, timeout=timeout
    )
    try:
        connection.request("POST", parts.path, body, headers)
        response, buffer, answer = connection.getresponse(), bytearray(7), b""
        while size := response.readinto(buffer):
            answer += buffer[:size]
        return answer
    finally:
        connection.close()


CLIENTS = {
    **{
        f"{name}{form}": partial(send, name)
        for name in ("httpx", "httpx2")
        for form, send in {
            "": httpx_whole,
            " streamed": httpx_streamed,
            " async": httpx_async,
            " async streamed": httpx_async_streamed,
        }.items()
    },
    "requests": requests_whole,
    "requests streamed": requests_streamed,
    "urllib3": urllib3_whole,
    "urllib3 streamed": urllib3_streamed,
    "aiohttp": aiohttp_whole,
    "aiohttp streamed": aiohttp_streamed,
    "urllib.request": partial(urllib_request, lambda response: response.read()),
    "urllib.request streamed": partial(urllib_request, b"".join),
    "http.client": http_client,
}


def post(client, url, body=b"{}", headers=None, timeout=30):
    answer = CLIENTS[client](url, body, headers or {}, timeout)
    return asyncio.run(answer) if asyncio.iscoroutine(answer) else answer
