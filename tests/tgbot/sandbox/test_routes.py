import aiohttp
import pytest

from tgbot.sandbox.demo import GROUP, populate
from tgbot.sandbox.standin import StandIn

HELLO = {"user": 101, "chat": 101, "text": "/start"}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.example"},
        {"Origin": "https://site.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
async def test_other_sites_are_refused(tg, http, headers):
    assert (await http.post("/page/say", json=HELLO, headers=headers)).status == 403
    for path in ("/page/state", f"/bot{tg.token}/getMe"):
        assert (await http.get(path, headers=headers)).status == 403
    assert not tg.messages(101)


async def test_a_link_from_elsewhere_opens_the_page(http):
    response = await http.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    assert response.status == 200
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


async def test_bad_requests_to_the_page(http):
    assert (await http.post("/page/say", data="{}")).status == 415
    for change, status in [({"user": "x"}, 400), ({"text": " "}, 400), ({"user": 102}, 400), ({"chat": 7}, 404)]:
        assert (await http.post("/page/say", json=HELLO | change)).status == status
    assert (await http.post("/page/fail", json={"kind": "418"})).status == 400
    assert (await http.get("/static/..%2Froutes.py")).status == 404


async def test_an_upload_is_only_ever_an_attachment(tg, http):
    file = tg.send_document(101, 101, 'a"\n.html', b"<script></script>").file
    response = await http.get(f"/page/file/{file.id}")
    assert response.content_type == "application/octet-stream"
    assert response.headers["Content-Disposition"].startswith("attachment")


async def test_the_api_takes_json_and_query_strings(tg, http):
    send = f"/bot{tg.token}/sendmessage"
    assert (await http.post(send, json={"chat_id": GROUP, "text": "a"})).status == 200
    assert (await http.get(send, params={"chat_id": GROUP, "text": "b"})).status == 200
    for markup in ("{", {"inline_keyboard": [1]}):
        assert (await http.post(send, json={"chat_id": GROUP, "text": "c", "reply_markup": markup})).status == 400
    assert [message.text for message in tg.messages(GROUP)] == ["a", "b"]


async def test_a_fault_from_the_page_hits_one_call_and_spares_the_poll():
    """This is the sandbox's own stand-in, with none of the tests' additions."""
    populate(tg := StandIn())
    async with aiohttp.ClientSession(await tg.start()) as http:
        try:
            await http.post("/page/fail", json={"kind": "429", "retry_after": 5})
            assert (await (await http.get("/page/state")).json())["faults"] == 1
            methods = ("getUpdates", "getMe", "getMe", "deleteWebhook", "getWebhookInfo")
            statuses = [(await http.get(f"/bot{tg.token}/{method}")).status for method in methods]
        finally:
            await tg.stop()
    assert statuses == [200, 429, 200, 200, 200]
