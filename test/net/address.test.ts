import os from "node:os";
import { describeAddress, localAddresses } from "../../src/net/address";

function withAddresses(...addresses: string[]): void {
  jest
    .spyOn(os, "networkInterfaces")
    .mockReturnValue({ eth: addresses.map((address): any => ({ address })) });
}
afterEach(() => jest.restoreAllMocks());

test("the addresses offered are never public, and those of WSL, containers and VPNs come last", () => {
  const adapters = {
    lo: "127.0.0.1",
    "vEthernet (WSL)": "172.20.0.1",
    docker0: "172.17.0.1",
    utun3: "100.101.1.2",
    eth1: "203.0.113.9",
    "Wi-Fi": "192.168.1.20",
  };
  jest
    .spyOn(os, "networkInterfaces")
    .mockReturnValue(
      Object.fromEntries(Object.entries(adapters).map(([name, address]): any => [name, [{ address }]])),
    );
  expect(localAddresses().map(({ adapter }) => adapter)).toEqual([
    "Wi-Fi",
    "vEthernet (WSL)",
    "docker0",
    "utun3",
  ]);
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
