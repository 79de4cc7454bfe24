const WORDS = new Map(
  Object.entries({
    ABORTED: 'It was cancelled, as when the visitor leaves the page. This is usually harmless.',
    ADDRESS_UNREACHABLE:
      "There is no route to the address. On a UDP socket, this is usually the browser's harmless test for IPv6.",
    BAD_SSL_CLIENT_AUTH_CERT: "The server refused this device's client certificate.",
    BLOCKED_BY_ADMINISTRATOR: 'A browser policy forbids the address.',
    BLOCKED_BY_CLIENT: 'The browser, or an extension such as an ad blocker, stopped it.',
    BLOCKED_BY_ORB:
      'The browser withheld a response from another site, since it was not the kind of content that was asked for.',
    BLOCKED_BY_RESPONSE: "The response's own headers forbid its use here.",
    CACHE_MISS: 'It was not in the cache. This is usually harmless.',
    CERT_AUTHORITY_INVALID:
      "The certificate's issuer is not trusted. A proxy that inspects TLS causes this where its root is not installed.",
    CERT_COMMON_NAME_INVALID: 'The certificate is for another host name.',
    CERT_DATE_INVALID:
      "The certificate has expired or is not valid yet, or this device's clock is wrong.",
    CERT_REVOKED: "The certificate's issuer has withdrawn it.",
    CONNECTION_ABORTED: 'The connection broke, since what was sent was never acknowledged.',
    CONNECTION_CLOSED: 'The other end hung up early.',
    CONNECTION_REFUSED:
      'Nothing is listening on that port, or a firewall turned the connection away.',
    CONNECTION_RESET: 'The server, or a firewall or proxy on the way, cut the connection.',
    CONNECTION_TIMED_OUT: 'The attempt to connect got no answer. A firewall may be dropping it.',
    CONTENT_DECODING_FAILED: 'The body is not compressed in the way that its headers say.',
    CONTENT_LENGTH_MISMATCH: 'The body ended before the length that its headers gave.',
    DNS_TIMED_OUT: 'The DNS server did not answer in time.',
    EMPTY_RESPONSE: 'The server hung up without sending anything.',
    FAILED: 'A failure with no more exact cause. The events before it may tell.',
    HTTP2_PROTOCOL_ERROR: 'The server, or a proxy on the way, broke the rules of HTTP/2.',
    INCOMPLETE_CHUNKED_ENCODING: 'The connection closed before the last part of the body.',
    INTERNET_DISCONNECTED: 'The device has no network.',
    INVALID_AUTH_CREDENTIALS: 'The credentials for the server or the proxy could not be used.',
    MANDATORY_PROXY_CONFIGURATION_FAILED:
      'The PAC file is required, and could not be fetched or run.',
    NAME_NOT_RESOLVED:
      'DNS gave no address for the name. Check its spelling, the VPN and any DNS filter.',
    NAME_RESOLUTION_FAILED: 'The DNS lookup itself failed.',
    NETWORK_ACCESS_DENIED:
      'The system, or a firewall on this device, keeps the browser off the network.',
    NETWORK_CHANGED: 'The network changed meanwhile, as when a VPN connects.',
    PAC_SCRIPT_FAILED: 'The PAC file has an error.',
    PROXY_AUTH_REQUESTED: 'The proxy asked for a sign-in.',
    PROXY_CONNECTION_FAILED: 'The proxy could not be reached.',
    QUIC_HANDSHAKE_FAILED: 'QUIC could not start. The browser usually goes on over TCP.',
    QUIC_PROTOCOL_ERROR: 'A QUIC connection broke. A firewall that filters UDP is a common cause.',
    SSL_CLIENT_AUTH_CERT_NEEDED: 'The server asked for a client certificate.',
    SSL_PROTOCOL_ERROR:
      'The answer was not valid TLS. The port may speak plain HTTP, or a filter interfered.',
    SSL_VERSION_OR_CIPHER_MISMATCH: 'The two ends have no TLS version or cipher in common.',
    TIMED_OUT: 'It took too long.',
    TOO_MANY_REDIRECTS: 'The redirects go round in a loop.',
    TUNNEL_CONNECTION_FAILED:
      'The proxy would not, or could not, connect to the host. Its policy may block it.',
    UNSAFE_PORT: 'The browser never connects to that port.',
  }),
);

/** Empty for an uncommon error. Old files leave out the prefix. */
export const errorWords = (name: string): string => WORDS.get(name.replace(/^ERR_/, '')) ?? '';
