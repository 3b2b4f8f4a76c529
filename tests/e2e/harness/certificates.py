"""A throwaway CA and one certificate for 127.0.0.1, good for either end of a TLS connection."""

from pathlib import Path

import trustme


class Certificates:
    """Writes them to `folder` under the file names that Crossplane and the SDK expect."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ca = folder / "ca.crt"
        self.cert = folder / "tls.crt"
        self.key = folder / "tls.key"

        authority = trustme.CA()
        leaf = authority.issue_cert("127.0.0.1", "localhost")
        folder.mkdir(parents=True, exist_ok=True)
        authority.cert_pem.write_to_path(self.ca)
        leaf.cert_chain_pems[0].write_to_path(self.cert)
        leaf.private_key_pem.write_to_path(self.key)
