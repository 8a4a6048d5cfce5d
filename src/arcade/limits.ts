/** What one person, or one address, may take of an arcade. `--limit NAME=N` changes one. */
export const USUAL_LIMITS = {
  connections: 600,
  "address-connections": 16,
  "connections-a-minute": 3000,
  "address-connections-a-minute": 60,
  "accounts-a-minute": 300,
  "address-accounts-a-minute": 10,
  "account-visits": 3,
  "idle-minutes": 15,
  columns: 160,
  rows: 50,
  "account-megabytes": 12,
};

export type Limits = typeof USUAL_LIMITS;
