"""Encryption for the mail servers of the tests."""

import ssl

import trustme


def encrypted(how, trusted_in):
    """A server's options for `starttls` or `from the start`. Its certificate's issuer goes into a file."""
    issuer, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    issuer.issue_cert("127.0.0.1").configure_cert(context)
    issuer.cert_pem.write_to_path(trusted_in)
    if how == "starttls":
        return {"tls_context": context, "require_starttls": True}
    # aiosmtpd counts only STARTTLS as encryption.
    return {"ssl_context": context, "auth_require_tls": False}
