import os from "node:os";
import { describeAddress, localNetworkAddress } from "../../src/net/address";

function withAddresses(...addresses: string[]): void {
  jest
    .spyOn(os, "networkInterfaces")
    .mockReturnValue({ eth: addresses.map((address): any => ({ address })) });
}
afterEach(() => jest.restoreAllMocks());

test("the local network is a private address, and never a public one", () => {
  withAddresses("127.0.0.1", "203.0.113.9", "192.168.1.20");
  expect(localNetworkAddress()).toBe("192.168.1.20");
  withAddresses("127.0.0.1", "203.0.113.9");
  expect(localNetworkAddress).toThrow("no address in a local network");
});

test.each([
  ["127.0.0.1", "127.0.0.1", "this machine only"],
  ["192.168.1.20", "192.168.1.20", "everyone in the local network"],
  ["203.0.113.9", "203.0.113.9", "anyone who can reach"],
  ["0.0.0.0", "192.168.1.20", "the internet included"],
])("a table on %s is called at %s, and is open to %s", (address, destination, reach) => {
  withAddresses("192.168.1.20");
  expect(describeAddress(address)).toEqual({ destination, reach: expect.stringContaining(reach) });
});
