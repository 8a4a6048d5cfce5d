import { createHash } from "node:crypto";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { utils } from "ssh2";
import { Refusal } from "../engine/refusal";
import { isPresent, MEGABYTE, onFile, readText, writeText } from "../storage/disk/files";
import { keyCheckOf } from "./invitation";

const OWNER_ONLY = 0o600;

interface HostKey {
  /** In OpenSSH's format, which carries its own version. */
  privateKey: string;
  /** As `ssh` shows it to a guest. */
  fingerprint: string;
  /** What a guest's ssh files the key under. By address, every table behind a tunnel would be the same host. */
  alias: string;
  /** For an invitation. */
  keyCheck: string;
}

export const hostKeyPath = (folder: string): string => join(folder, "ssh_host_ed25519_key");

export const fingerprintOf = (publicKey: Buffer): string =>
  `SHA256:${createHash("sha256").update(publicKey).digest("base64").replace(/=+$/, "")}`;

/** Made the first time, and then kept, so that guests' clients recognise the host. */
export const hostKeyIn = (folder: string): HostKey => keyAt(hostKeyPath(folder));

/** ssh2 makes one key in 256 that it cannot read back. */
export function newKey(): string {
  const key = utils.generateKeyPairSync("ed25519").private;
  return utils.parseKey(key) instanceof Error ? newKey() : key;
}

/** A private key, which is made if it is not there. */
export function keyAt(path: string): HostKey {
  if (!isPresent(path)) writeText(path, newKey(), { mode: OWNER_ONLY });
  const privateKey = readText(path, MEGABYTE);
  const parsed = utils.parseKey(privateKey);
  if (parsed instanceof Error || !parsed.isPrivateKey()) {
    throw new Refusal(`${path}: not a private key that can be read; move it away to have a new one made`);
  }
  onFile(path, "cannot be made private", () => chmodSync(path, OWNER_ONLY));
  const digest = createHash("sha256").update(parsed.getPublicSSH()).digest();
  const fingerprint = fingerprintOf(parsed.getPublicSSH());
  const alias = `c${digest.readUInt32BE().toString(36).slice(-5)}`;
  return { privateKey, fingerprint, alias, keyCheck: keyCheckOf(parsed.getPublicSSH()) };
}
