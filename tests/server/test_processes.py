import time
from concurrent.futures import ThreadPoolExecutor

import psutil


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def living(processes):
    return [each for each in processes if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]


def test_several_processes_answer_are_replaced_and_end_with_the_server(serve, small_kb):
    server = serve(small_kb.store.path, "--processes", "2")
    eventually(lambda: len(server.process.children()) == 2)
    lost, _ = server.process.children()
    lost.kill()
    with ThreadPoolExecutor(4) as clients:
        answers = clients.map(lambda n: server.get(f"/api/effects?action=cut fruit{n}").json(), range(20))
        assert [answer["noun"] for answer in answers] == [f"fruit{n}" for n in range(20)]
    eventually(lambda: len(set(server.process.children()) - {lost}) == 2)
    assert server.get("/sparql", params={"query": "ASK { ?a ensue:causes ?s }"}).json()["boolean"]
    children = server.process.children()
    server.process.kill()
    eventually(lambda: not living(children))
