"""Judging the certificate of an FTPS server."""

import hashlib
import ssl

import certifi

from club.services.web_space.trouble import Cause, Trouble

# OpenSSL's codes for a certificate that lacks the host's name, or its IP address.
FOR_ANOTHER_NAME = (62, 64)


def verifying_context() -> ssl.SSLContext:
    context = ssl.create_default_context()
    # Windows fetches a root only once one of its own programs has needed it.
    context.load_verify_locations(certifi.where())
    return context


def context_for_pinning() -> ssl.SSLContext:
    """It takes any certificate. Whoever uses it compares the fingerprint before sending anything."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def fingerprint_of(certificate: bytes) -> str:
    return hashlib.sha256(certificate).digest().hex(":").upper()


def objection_to(certificate: bytes, error: ssl.SSLCertVerificationError) -> Trouble:
    if error.verify_code in FOR_ANOTHER_NAME and (names := _names_in(certificate)):
        return Trouble(Cause.OTHER_NAME, ", ".join(names[:3]), to_accept=fingerprint_of(certificate))
    return Trouble(Cause.UNTRUSTED, detail=error.verify_message, to_accept=fingerprint_of(certificate))


def _names_in(certificate: bytes) -> list[str]:
    from cryptography import x509

    try:
        names = x509.load_der_x509_certificate(certificate).extensions.get_extension_for_class(
            x509.SubjectAlternativeName
        )
    except (ValueError, x509.ExtensionNotFound):
        return []
    return names.value.get_values_for_type(x509.DNSName)
