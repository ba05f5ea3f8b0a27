annotations: false
thresholds:
- {kinds: &slow [Cluster.*], stuckAfter: 2h, lagAfter: 90s, failingAfter: 1h30m}
operators:
- name: acme
  kinds: *slow
  finalizers: acme.io/cleanup
  controller: {runs: anywhere, workloads: [acme-*], leases: [acme]}
  references: [{path: spec.secretRef, kind: Secret, role: cleanup, whenMissing: skips}]
  pause: {fields: [spec.suspend], onDelete: hangs}
  keepsWhen: {spec.policy: [Retain]}
  givesUpOn: {exhausted: reset it}
  deleteTakes: 20m
