from downhill.core.record import MAX_BYTES


def test_the_page_has_a_strict_policy(client):
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]


def test_another_name_for_this_server_is_refused(client):
    assert client.get("/healthz", headers={"host": "rebound.example"}).status_code == 421


def test_another_site_is_refused(client):
    refused = client.post("/_api/tables", json={}, headers={"origin": "http://other.example"})
    assert refused.status_code == 403


def test_an_oversized_upload_is_refused(client):
    refused = client.post("/_api/records", content=b" " * (MAX_BYTES + 1))
    assert refused.status_code == 413
    assert "limit" in refused.json()["error"]
