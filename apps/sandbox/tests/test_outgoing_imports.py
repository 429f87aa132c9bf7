"""The runner patches an HTTP client when a step imports it."""

from http_servers import (
    fresh,  # noqa: F401
    gateway,
    run_in_new_process,
    traced,  # noqa: F401
)


def test_no_client_is_imported_before_the_step_imports_it(tmp_path):
    code = f"""
        clients = {{"httpx", "httpx2", "requests", "urllib3", "aiohttp", "http.client"}}
        print(*clients & set(sys.modules))
        import urllib.request
        urllib.request.urlopen("{gateway.url}").read()
        print(*clients & set(sys.modules), type(sys.modules["http.client"].__loader__).__name__)
    """
    assert run_in_new_process(tmp_path, code).stdout == "\nhttp.client SourceFileLoader\n"
    assert gateway.seen("moim-turn") == ["a"]


def test_httpx_works_beside_a_file_that_is_named_like_a_module_which_it_needs(tmp_path):
    run_in_new_process(tmp_path, f"import httpx; httpx.get('{gateway.url}')", {"email.py": ""})
    assert gateway.seen("moim-turn") == ["a"]


def test_a_version_that_does_not_fit_still_imports_and_the_log_says_so(tmp_path):
    code = "import aiohttp, urllib3; print(aiohttp.NAME, urllib3.NAME)"
    done = run_in_new_process(tmp_path, code, {"aiohttp.py": "NAME = 'a'", "urllib3.py": "NAME = 'b'"})
    assert done.stdout == "a b\n"
    assert [line.split()[7] for line in done.stderr.splitlines()] == ["aiohttp", "urllib3"]
