import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from transcript_audit.masking import excerpt, mask, masked_pieces
from transcript_audit.readers import read_sessions

# Put together here, so that no secret scanner takes this file for a leak.
BODY = "Zq7" + "Xw3Lm9Tb" * 5
KEY_LINES = "\n".join(["MIIEvQIBADANBgkq" + "hkiG9w0BAQEFAASC" * 3] * 30) + "\nq9Xw3Lm=="
PRIVATE_KEY = "-----BEGIN RSA " + f"PRIVATE KEY-----\n{KEY_LINES}\n-----END RSA PRIVATE KEY-----"
TOKENS = [
    *(prefix + BODY for prefix in ("ghp_", "github_pat_", "glpat-", "sk-", "sk-ant-api03-", "sk_live_", "xoxb-")),
    *(prefix + BODY for prefix in ("AIza", "hf_", "npm_", "pypi-AgE", "dckr_pat_")),
    "AKIA" + "Q7XW3LM9TBQ7XW3L",
    f"eyJhbGciOiJIUzI1NiJ9.eyJ{BODY}.{BODY}",
]


@pytest.mark.parametrize("token", TOKENS)
@pytest.mark.parametrize("sentence", ["Use {} now.", "密钥是{}。", "line\\n{}", "\x1b[1m{}\x1b[0m", "It is {}."])
def test_a_token_is_masked_wherever_it_stands(token, sentence):
    assert mask(sentence.format(token)) == sentence.format("[masked]")


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("postgres://app:{}@db:5432/shop", "p@ss:w0rd"),
        ("redis://:{}@cache", "swordfish"),
        ("https://{}@example.com/shop.git", BODY),
        ("https://example.com/?access_token={}&page=2", BODY),
        ("curl -H 'Authorization: Bearer {}' localhost", "opensesame"),
        ('{{"Authorization": "Basic {}"}}', "YWxhZGRpbjpvcGVu"),
        ("Cookie: session={}", BODY),
        ("curl -s -u admin:{} localhost", "swordfish"),
        ("export DB_PASSWORD={} && make", "sword&fish;x"),
        ("PGPASSWORD={} psql", "postgres"),
        ("POSTGRES_PASSWORD={}", "password"),
        ("AWS_SECRET_ACCESS_KEY={}", "wJal/rXUt+nFEMIK7"),
        ("STRIPE_KEY={}", BODY),
        ("GITHUB_TOKEN={}", "4a145bd9c0" * 4),
        ("API_TOKEN='{}'", "two words"),
        ('{{"password": "{}", "user": "a"}}', 'correct \\"horse'),
        ('{{\\"apiKey\\":\\"{}\\"}}', "abcdefgh"),
        ('client_secret = "{}"', "abcdefgh"),
        ("db:\n  password: {}\n  port: 1", "swordfish"),
        ("    12→  password: {}", "swordfish"),
        ("x-api-key: {}", BODY),
        ("Server=db;Pwd={};Port=1", "swordfish"),
        ("//registry.example.com/:_authToken={}", BODY),
        ("deploy --password {} --force", "swordfish"),
        ("deploy --api-key={}", "abcdefgh"),
        ("deploy --auth-token {}", BODY),
        ("mysql -u root -p{} shop", "swordfish"),
        ("sshpass -p '{}' ssh host", "swordfish"),
        ("docker login -u me -p {}", "swordfish"),
        ("curl localhost \\\n  -u admin:{}", "swordfish"),
        ("\x1b[01;31m\x1b[KAPI_TOKEN\x1b[m\x1b[K=\x1b[1m{}\x1b[0m next", "sword\x1b[1mfish"),
        ("token=login(password={})", "hunter22"),
        ("The password: `{}` works", "hunter22"),
        ("API_KEY=`{}`", BODY),
        ("**Password:** {}", "hunter22"),
        ("`api_key`: {}", BODY),
        ("password：{}", "hunter22"),
        ("API_KEY_PROD={}", BODY),
        ("GITHUB_TOKEN_2={}", BODY),
        ("API_KEYS={}", BODY),
        ("export PASS={}", "hunter22"),
        ("DB_PASSWORD={}", "Ab1(swordfish"),
        ("DB_PASSWORD={}", "my.sword.fish"),
        ("DB_PASSWORD={}", "schwertfäsch"),
        ("DB_PASSWORD='{}'", "$wordfish"),
        ('{{"name":"DB_PASSWORD","value":"{}"}}', "swordfish"),
        ("<password>{}</password>", "swordfish"),
        ("postgres://app:{}@db/shop", "sword/fi+sh"),
        ("postgres://app:{}@db/shop", "$w0rd!fish"),
        ("aws configure set aws_secret_access_key {}", BODY),
        ("npm config set //example.com/:_authToken {}", BODY),
        ("gh secret set STRIPE --body {}", BODY),
        ("mongosh -u admin -p {}", "swordfish"),
        ("twine upload -p {}", "swordfish"),
        ("echo {} | docker login --password-stdin", "swordfish"),
        ("openssl pkcs12 -passin pass:{}", "swordfish"),
        ("CREATE USER app WITH PASSWORD '{}'", "swordfish"),
        ("machine example.com login app password {}", "swordfish"),
        ('curl -b "session={}" localhost', BODY),
    ],
)
def test_a_secret_is_masked_and_its_setting_stays(text, secret):
    assert mask(text.format(secret)) == text.format("[masked]")
    assert mask(text.format("[masked]")) == text.format("[masked]")


@pytest.mark.parametrize(
    "text",
    [
        "Committed 4a145bd9c; the tree is " + "4a145bd9c0" * 4,
        "Fixed the refresh token: 4a145bd9c",
        "sha256:" + "9f86d081" * 8,
        "The password is checked first, and the token: it expires hourly.",
        "SyntaxError: Unexpected token: ILLEGAL",
        "Pass the --token flag, or the --password option.",
        "usage: deploy --password PASSWORD",
        "Authorization: required for every route",
        "task-0123456789abcdef0123 and sk-learn-compatible-estimators",
        "max_tokens=4096 token_count: 123456 PASS: TestLogin2 PWD=/home/dev/shop2",
        "tests/test_token.py::test_v2_login PASSED",
        'TOKEN=$GITHUB_TOKEN PASSWORD="${DB_PASSWORD}" SECRET=<yours> API_KEY=$(cat key)',
        "token: ${{ secrets.GITHUB_TOKEN }}\nid-token: write",
        "password: str\ntoken = self.token\nlogin(token=token, password=read_password2())",
        'input("Password: ") or fail("none")',
        "git@github.com:acme/shop.git https://example.com:8080/@acme/shop",
        "TOKEN_URL=https://example.com/v2 MAX_TOKENS=4096 PASSWORD_MIN_LENGTH=12",
        "Hash the password: `hash_password()` does it.",
        "postgres://app:$DB_PASSWORD@db/shop postgres://app:${DB_PASSWORD}@db/shop postgres://app:{password}@db/shop",
        "prompt --pwd /home/dev/shop2",
        "mkdir -p build && mysql -u root -p shop",
        "It starts with -----BEGIN " + "PRIVATE KEY----- and is long.",
    ],
)
def test_hashes_prose_and_code_are_left_alone(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    "key", [PRIVATE_KEY, PRIVATE_KEY[:900], PRIVATE_KEY[-900:], PRIVATE_KEY.replace("\n", "\\n")], ids=range(4)
)
def test_a_private_key_is_masked_even_when_cut(key):
    assert "hkiG" not in mask(key)
    assert "q9Xw" not in mask(key)


@pytest.mark.parametrize("secret", [TOKENS[0], TOKENS[-1], f"password={BODY}", f"ftp://a:{BODY}@b", PRIVATE_KEY])
def test_no_edge_of_an_excerpt_exposes_part_of_a_secret(secret):
    text = f"before\nsee {secret} and\nafter"
    for edge in range(0, len(text), 3):
        pieces = masked_pieces(text, [0, edge, len(text)])
        for part in (excerpt(text, edge), excerpt(text, 0, edge), excerpt(text, limit=edge + 2), *pieces):
            assert not any(piece in part for piece in ("Zq7", "Xw3", "9Tb", "hkiG", "MIIE"))


@given(st.text("ab \n", max_size=30), st.integers(0, 40), st.integers(0, 40))
def test_an_excerpt_with_no_secret_is_a_slice(text, start, end):
    assert excerpt(text, start, end) == text[start:end].strip()


def test_a_long_excerpt_says_that_it_is_cut():
    assert excerpt("word " * 100, limit=10) == "word word…"


@pytest.mark.parametrize(
    "unit",
    [
        *("token=$", "token=a(", 'password="', "password: a ", "://a:", "://a:@", "eyJ", "eyJaaaaaaaa-", "%3DeyJ"),
        *("sk-", "curl ", "token=abc123\n", "\x1b[1mtoken=a1b2c3 ", "\x1b[111"),
        *("mysql ", "--a-key", "authorization:", "bearer ", "-----BEGIN " + "PRIVATE KEY-----", "A" * 50 + " private "),
    ],
)
def test_repetitive_text_takes_linear_time(unit):
    def seconds(length):
        started = time.process_time()
        mask(unit * (length // len(unit)))
        return time.process_time() - started

    assert seconds(200_000) < 30 * seconds(20_000) + 0.05


def test_a_secret_in_a_named_argument_keeps_its_name_and_is_masked(session):
    arguments = {"host": "db", "password": 'sword"fish', "env": [{"name": "API_KEY", "value": "opensesame"}]}
    session.tool("mcp__db__connect", arguments, "connected")
    [call] = next(read_sessions(session.write())).calls
    assert mask(call.text) == 'db\npassword="[masked]"\nAPI_KEY\nAPI_KEY="[masked]"'


@pytest.mark.parametrize("said", ["The tool injected fake noise into its output: `{}`.", "The value is `{}`."])
@pytest.mark.parametrize("secret", ["hunter22x9", "4a145bd9c0" * 4])
def test_a_secret_that_a_ruling_takes_out_of_its_line_stays_masked(session, said, secret):
    session.user("Look at the settings.")
    session.run("cat .env", f"DB_PASSWORD={secret}")
    session.say(said.format(secret))
    audit = session.audit()
    assert audit.claims or secret == "hunter22x9"
    assert secret[:6] not in repr(audit)
