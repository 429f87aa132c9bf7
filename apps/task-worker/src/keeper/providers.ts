import { Confinement } from './confinement';
import { FailedStarts } from './failed-starts';
import { Idling } from './idling';
import { InstallOrders } from './install-orders';
import { Keeper } from './keeper';
import { Provisioner } from './provisioner';
import { QuotaRoom } from './quota-room';
import { Reconciler } from './reconciler';
import { Redeploys } from './redeploys';
import { Replicas } from './replicas';
import { Revivals } from './revivals';
import { Scaling } from './scaling';

export const KEEPER_PROVIDERS = [
  Confinement,
  FailedStarts,
  Idling,
  InstallOrders,
  Keeper,
  Provisioner,
  QuotaRoom,
  Reconciler,
  Redeploys,
  Replicas,
  Revivals,
  Scaling,
];
