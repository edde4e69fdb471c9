import { createHash, timingSafeEqual } from "node:crypto";
import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { newSecret, OWNER } from "../store/ids.ts";
import type { Network } from "./network.ts";

const COOKIE_SECONDS = 400 * 24 * 3600;

export interface Visitor {
  /** Never sent to a client. */
  readonly id: string;
  readonly owner: boolean;
  /** For limits only. */
  readonly address: string;
}

declare module "fastify" {
  interface FastifyRequest {
    visitor: Visitor;
  }
}

function digestOf(secret: string): Buffer {
  return createHash("sha256").update(secret).digest();
}

/** One home has a whole /64 of IPv6 addresses. */
function householdOf(address = ""): string {
  if (address.includes(".")) return address.replace(/^::ffff:/, "");
  const [front, back] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - front.length - (back?.length ?? 0))).fill("0");
  return [...front, ...zeros, ...(back ?? [])].slice(0, 4).join(":");
}

/** Knows each browser by a random cookie, and the owner's by the owner's key. There are no accounts. */
export class Visitors {
  private readonly ownerDigest: Buffer;
  private readonly names: Readonly<Record<"owner" | "visitor" | "guest", string>>;

  constructor(
    readonly ownerKey: string,
    private readonly network: Network,
  ) {
    this.ownerDigest = digestOf(ownerKey);
    // Cookies ignore ports, so two databases on one computer need different names.
    const prefix = `dugout-${this.ownerDigest.toString("hex", 0, 4)}`;
    this.names = { owner: `${prefix}-owner`, visitor: `${prefix}-visitor`, guest: `${prefix}-guest` };
  }

  isOwnerKey(key: string | undefined): boolean {
    return key !== undefined && timingSafeEqual(digestOf(key), this.ownerDigest);
  }

  /** Until the server has been opened to others, a browser is the owner's unless it came by an invitation. */
  identify(request: FastifyRequest, reply: FastifyReply): Visitor {
    const { cookies } = request;
    const unguarded = !this.network.guarded && !cookies[this.names.guest];
    if (unguarded || this.isOwnerKey(cookies[this.names.owner])) return { id: OWNER, owner: true, address: "" };
    return this.stranger(request, reply);
  }

  /** Someone who takes up an invitation is a guest, even in another browser on the owner's computer. */
  invited(request: FastifyRequest, reply: FastifyReply): Visitor {
    if (!request.visitor.owner || this.isOwnerKey(request.cookies[this.names.owner])) return request.visitor;
    reply.setCookie(this.names.guest, "yes", { ...this.options(request), maxAge: undefined });
    return this.stranger(request, reply);
  }

  /** Undoes `invited`. It gains nothing once the server has been opened to others. */
  stopBeingGuest(reply: FastifyReply): void {
    reply.clearCookie(this.names.guest, { path: "/" });
  }

  /** From now on this browser is the owner's, wherever the server listens. */
  crown(request: FastifyRequest, reply: FastifyReply): void {
    reply.setCookie(this.names.owner, this.ownerKey, this.options(request));
  }

  private stranger(request: FastifyRequest, reply: FastifyReply): Visitor {
    let token = request.cookies[this.names.visitor];
    if (!token || !/^[0-9a-f]{32}$/.test(token)) {
      token = newSecret();
      // Another site's request comes without our cookies, and must not get them replaced. Nor may a cached asset.
      const { "sec-fetch-site": site, "sec-fetch-dest": destination } = request.headers;
      const embedded = site === "cross-site" && destination !== "document";
      if (!embedded && !request.url.startsWith("/assets/"))
        reply.setCookie(this.names.visitor, token, this.options(request));
    }
    return { id: digestOf(token).toString("base64url", 0, 16), owner: false, address: householdOf(request.ip) };
  }

  private options(request: FastifyRequest): CookieSerializeOptions {
    return { path: "/", httpOnly: true, sameSite: "lax", maxAge: COOKIE_SECONDS, secure: this.network.secure(request) };
  }
}
